import init from "wasm:play";

await init();

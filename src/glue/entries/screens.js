export { default as init, open, close } from "wasm:screens";

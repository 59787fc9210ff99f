export { default as init, hide, migrate, show, showSummary } from "wasm:screens";

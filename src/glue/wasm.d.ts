// The modules that wasm-bindgen writes during the build.

declare module "wasm:play" {
  export default function init(): Promise<unknown>;
}

declare module "wasm:screens" {
  export default function init(): Promise<unknown>;
  export function open(screen: Uint8Array, file: File | undefined, onExit: (exit: Uint8Array) => void): void;
  export function close(): void;
}

declare module "wasm:engine" {
  export default function init(): Promise<unknown>;
  export function run(name: string, input: Uint8Array): Uint8Array;
}

declare module "wasm:embed" {
  export function initSync(options: { module: Uint8Array }): unknown;
  export class Widget {
    constructor(parent: HTMLElement);
    get(): Uint8Array;
    set(values: Uint8Array): void;
    solve(): import("../../public/embed.js").Verdict;
    free(): void;
  }
}

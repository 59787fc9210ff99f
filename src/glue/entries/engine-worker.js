import init, { run } from "wasm:engine";

const ready = init();

/** @param {MessageEvent<[string, Uint8Array]>} message */
self.onmessage = async ({ data: [name, input] }) => {
  try {
    await ready;
    self.postMessage(run(name, input));
  } catch (error) {
    // An error event makes the page replace this worker; a rejected promise would not.
    reportError(error);
  }
};

import * as bindings from "./generated/bindings.js";
import { base64 } from "./generated/wasm.js";

let isStarted = false;

/** The WebAssembly, which starts at first use. It is held as text, so no bundler has to find a file. */
export function engine(): typeof bindings {
  if (!isStarted) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    bindings.initSync({ module: bytes });
    isStarted = true;
  }
  return bindings;
}

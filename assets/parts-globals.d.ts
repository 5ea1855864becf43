// What wartable-split and wasm-bindgen declare in the script that parts.js becomes a part of.

declare const PARTS: Record<string, number[]>;
declare const SIZES: number[];
declare function initSync(): WebAssembly.Exports & { __indirect_function_table: WebAssembly.Table };

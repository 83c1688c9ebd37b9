// The package in Node.js, whose `fetch` reads no files.

import { readFile } from "node:fs/promises";
import load from "./index.js";

export * from "./index.js";

/** @type {Promise<Uint8Array<ArrayBuffer>> | undefined} */
let bytes;

/** @type {typeof import("./types.js").default} */
const init = (source) => load(source ?? (bytes ??= readFile(new URL("core_bg.wasm", import.meta.url))));
export default init;

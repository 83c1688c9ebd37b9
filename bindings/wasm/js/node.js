// The package in Node.js, whose `fetch` reads no files.

import { readFile } from "node:fs/promises";
import load from "./index.js";

export * from "./index.js";

/** @type {Promise<Uint8Array<ArrayBuffer>> | undefined} */
let bytes;

/** @type {typeof import("./types.js").default} */
const init = (source = new URL("core_bg.wasm", import.meta.url)) =>
  load(source instanceof URL && source.protocol === "file:" ? (bytes ??= readFile(source)) : source);
export default init;

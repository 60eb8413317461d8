// Runs a chapter away from the page's own thread, so that the page never waits for it.
// The other side of this is src/page.rs.

/** @import { Request, Reply } from "./runner.js" */

// This tells the type checker that the file is a module.
export {};

const CONSOLE = 0;
const WINDOW = 1;

/** Thrown through the chapter when it asks for a line that has not been typed yet. */
const WAITING = new Error("waiting for a line");

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {WebAssembly.Exports} */
let chapter;
/** For each stream, the bytes still to be read. @type {Iterator<number>[]} */
const input = [];
/** For each stream, the text written during this request. */
let output = ["", ""];

/** @param {string} url */
async function compile(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** The functions that a chapter may call. @param {string} seed */
function imports(seed) {
  return {
    seed: () => BigInt(seed),
    /** @param {number} stream */
    read(stream) {
      const byte = input[stream].next();
      if (byte.done && stream === CONSOLE) throw WAITING;
      return byte.done ? -1 : byte.value;
    },
    /** @param {number} stream @param {number} start @param {number} length */
    write(stream, start, length) {
      const memory = /** @type {WebAssembly.Memory} */ (chapter.memory);
      output[stream] += new TextDecoder().decode(new Uint8Array(memory.buffer, start, length));
    },
  };
}

/** @param {Request} request @returns {Promise<Reply>} */
async function handle(request) {
  output = ["", ""];
  let waiting = false;
  if ("frame" in request) {
    input[WINDOW] = new TextEncoder().encode(request.frame).values();
    /** @type {Function} */ (chapter.gridquest_frame)();
  } else {
    // A chapter depends only on its seed and its lines, so each line plays it again from the start.
    compiled ??= compile(request.url);
    chapter = (await WebAssembly.instantiate(await compiled, { page: imports(request.seed) }))
      .exports;
    input[CONSOLE] = new TextEncoder().encode(request.typed).values();
    try {
      /** @type {Function} */ (chapter.main)(0, 0);
    } catch (error) {
      if (error !== WAITING) throw error;
      waiting = true;
    }
  }
  return { text: output[CONSOLE], picture: output[WINDOW], waiting };
}

self.onmessage = (event) => {
  handle(event.data).then(
    (reply) => self.postMessage(reply),
    (error) => self.postMessage({ error: String(error) }),
  );
};

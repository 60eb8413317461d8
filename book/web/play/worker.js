// Runs a chapter away from the page's own thread, so that the page never waits for it.
// The other side of this is src/page.rs. A chapter can call nothing but the three functions here.

/** @import { Request } from "./runner.js" */

// This tells the type checker that the file is a module.
export {};

const CONSOLE = 0;
const WINDOW = 1;
const PANIC = 2;

/** What a chapter may write during one request, and what each write counts for at least. */
const MAX_BYTES = 4_000_000;
const SMALLEST_WRITE = 80;

/** Thrown through the chapter when it asks for a line that has not been typed yet. */
const WAITING = new Error("waiting for a line");

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {WebAssembly.Exports} */
let chapter;
/** For each stream, the bytes still to be read. @type {Iterator<number>[]} */
const input = [];
/** For each stream, the text written during this request. */
let output = ["", "", ""];
let written = 0;
/** How long the console's text is, and how long it was when the last typed line was read. */
let [printed, answerStart] = [0, 0];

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
      if (stream === CONSOLE) answerStart = printed;
      return byte.done ? -1 : byte.value;
    },
    /** @param {number} stream @param {number} start @param {number} length */
    write(stream, start, length) {
      const memory = /** @type {WebAssembly.Memory} */ (chapter.memory);
      written += Math.max(length, SMALLEST_WRITE);
      if (written > MAX_BYTES) throw new Error("it printed far too much. What ends its loop?");
      const text = new TextDecoder().decode(new Uint8Array(memory.buffer, start, length));
      if (stream === CONSOLE) {
        // Text leaves at once, so that it is there even if the chapter never comes back.
        self.postMessage(text);
        printed += text.length;
      } else output[stream] += text;
    },
  };
}

/** @param {Request} request */
async function handle(request) {
  [output, written, printed, answerStart] = [["", "", ""], 0, 0, 0];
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
  return { picture: output[WINDOW], waiting, answerStart };
}

/** @param {Error} error */
function explain(error) {
  if (output[PANIC]) return `it ${output[PANIC]}`;
  if (/unreachable/i.test(error.message)) return "it ran out of memory";
  return /stack|recursion|bounds/i.test(error.message) ? "it overflowed the stack" : error.message;
}

self.onmessage = (event) => {
  handle(event.data).then(
    (reply) => self.postMessage(reply),
    (error) => self.postMessage({ error: explain(error) }),
  );
};

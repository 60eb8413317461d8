// One running chapter, as the page sees it.

/** @typedef {{ url: string, seed: string, typed: string } | { frame: string }} Request */
/** @typedef {{ text: string, picture: string, waiting: boolean }} Reply */

export class Machine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** Requests take turns. @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {string} example @param {string} seed */
  constructor(example, seed) {
    this.url = new URL(`${example}.wasm`, import.meta.url).href;
    this.seed = seed;
    this.stopped = false;
  }

  /** Plays the chapter from its start, with these lines typed. @param {string[]} lines */
  play(lines) {
    const typed = lines.map((line) => `${line}\n`).join("");
    return this.#ask({ url: this.url, seed: this.seed, typed });
  }

  /** Hands the chapter's window one frame. @param {string[]} lines */
  frame(lines) {
    return this.#ask({ frame: lines.join("\n") });
  }

  /** Stops it, even in the middle of its work. */
  stop() {
    this.stopped = true;
    this.#worker.terminate();
  }

  /** @param {Request} request @returns {Promise<Reply>} */
  #ask(request) {
    /** @returns {Promise<Reply>} */
    const send = () =>
      new Promise((resolve, reject) => {
        this.#worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data));
        this.#worker.onerror = () => reject("its script could not be loaded");
        this.#worker.postMessage(request);
      });
    const reply = this.#last.then(send);
    this.#last = reply;
    return reply;
  }
}

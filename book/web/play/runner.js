// Runs one chapter in a worker, and sends it requests.

/** @typedef {{ url: string, seed: string, typed: string } | { frame: string }} Request */
/**
 * What follows the last typed line begins at `answerStart` in the text.
 * @typedef {{ text: string, answerStart: number, picture: string, waiting: boolean }} Reply
 */
/** @typedef {{ width: number, height: number, seconds: number, events: string[] }} Frame */

/**
 * All that it takes to play a game again: its seed, the lines typed, and its window's frames.
 * @typedef {{ seed: string, lines: string[], frames: Frame[] }} Game
 */

/** A request that takes this many milliseconds may never end. */
const SLOW = 700;

export class Runner {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** Requests are sent one at a time. @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** What the chapter has printed during the latest request. */
  text = "";
  /** Is told when a request has become slow, and when it has ended. @type {(is: boolean) => void} */
  onslow = () => {};
  #timer = 0;

  /** @param {string} url @param {Game} game */
  constructor(url, game) {
    this.url = url;
    this.game = game;
    this.stopped = false;
  }

  /** Plays the chapter from its start, with the game's lines typed. */
  play() {
    const typed = this.game.lines.map((line) => `${line}\n`).join("");
    return this.#request({ url: this.url, seed: this.game.seed, typed });
  }

  /** Hands the chapter's window one frame. @param {Frame} frame */
  frame({ width, height, seconds, events }) {
    return this.#request({ frame: [`${width} ${height} ${seconds}`, ...events].join("\n") });
  }

  /** Stops it, even in the middle of its work. */
  stop() {
    this.stopped = true;
    this.#worker.terminate();
    this.#endWait();
  }

  #endWait() {
    clearTimeout(this.#timer);
    this.onslow(false);
  }

  /** @param {Request} request @returns {Promise<Reply>} */
  #request(request) {
    /** @returns {Promise<Reply>} */
    const send = () =>
      new Promise((resolve, reject) => {
        this.text = "";
        this.#timer = setTimeout(this.onslow, SLOW, true);
        this.#worker.onmessage = ({ data }) => {
          if (typeof data === "string") return (this.text += data);
          this.#endWait();
          if (data.error) reject(data.error);
          else resolve({ ...data, text: this.text });
        };
        this.#worker.onerror = () => reject("its script could not be loaded");
        this.#worker.postMessage(request);
      });
    const reply = this.#queue.then(send);
    this.#queue = reply;
    return reply;
  }
}

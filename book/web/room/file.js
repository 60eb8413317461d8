// A learner's file, kept in step with the room.
//
// Each change goes into the browser's storage at once, as a draft, and to the room a moment later.
// A draft is dropped only when the room has its text, so it outlives a reload and a cut.

import { Refusal, ask, call, memory, messageOf } from "./api.js";

/** @typedef {{ text: string, tag: string, sent: string[], time: number }} Draft */

const SAVE_DELAY = 500;
const RETRY_DELAY = 2000;
const TIME_LIMIT = 15_000;

/** Each tab has drafts of its own. */
const TAB = Math.random().toString(36).slice(2);

/** @type {Map<string, Promise<File>>} */
const opened = new Map();
/** @type {Set<File>} */
const files = new Set();

/** What the keys of this learner's drafts start with. */
let owner = "";

/** Sends the drafts that earlier pages have left. @param {string} room @param {string} name */
export function recoverDrafts(room, name) {
  owner = `gridquest-draft\n${room}\n${name}\n`;
  for (const key of memory.keys().filter((key) => key.startsWith(owner))) {
    open(key.slice(owner.length).split("\n")[0]).catch(() => {});
  }
}

/** @param {string} path */
export function open(path) {
  const file = opened.get(path) ?? new File(path).load();
  opened.set(path, file);
  file.catch(() => opened.delete(path));
  return file;
}

/** Forgets a file that has been deleted. @param {File} file */
export function close(file) {
  opened.delete(file.path);
  files.delete(file);
}

/** An error, unless the room then has all that was typed. */
export async function saveAll() {
  await Promise.allSettled(opened.values());
  await Promise.all([...files].map((file) => file.save()));
  const unsaved = [...files].find((file) => !file.isSaved);
  if (unsaved) throw new Error(`${unsaved.path} is not saved yet. ${unsaved.problem}`);
}

export function refreshAll() {
  return Promise.all([...files].map((file) => file.refresh()));
}

/** It sends `replace` when its text has changed from outside, and `state` when all else has. */
export class File extends EventTarget {
  text = "";
  /** Why it is not saved, unless that is only a matter of moments. */
  problem = "";
  /** The room's version, if that has changed while this one has too. @type {string | undefined} */
  rival;
  /** Is the draft safe in the browser? */
  isRemembered = true;

  /** The room's version, as far as this tab knows. */
  #saved = { text: "", tag: "" };
  #rivalTag = "";
  /** The latest texts of this tab. Another tab may have found one as a draft, and saved it. */
  #own = /** @type {string[]} */ ([]);
  /** The texts that were sent, and got no answer. */
  #sent = /** @type {string[]} */ ([]);
  #timer = 0;
  /** One request at a time. @type {Promise<void>} */
  #queue = Promise.resolve();

  /** @param {string} path */
  constructor(path) {
    super();
    this.path = path;
  }

  get isSaved() {
    return this.text === this.#saved.text;
  }

  async load() {
    this.#saved = await this.#fetch();
    this.text = this.#saved.text;
    const keys = memory.keys().filter((key) => key.startsWith(`${owner}${this.path}\n`));
    /** @type {Draft[]} */
    const drafts = keys.flatMap((key) => JSON.parse(memory.get(key) ?? "[]"));
    const [newest, ...older] = drafts
      .filter((draft) => draft.text !== this.text)
      .sort((a, b) => b.time - a.time);
    for (const draft of older) await this.#keep(draft.text);
    if (newest) {
      [this.#saved.tag, this.#sent] = [newest.tag, newest.sent];
      this.change(newest.text);
    }
    if (this.isRemembered) for (const key of keys) memory.set(key, null);
    files.add(this);
    return this;
  }

  /** @param {string} text */
  change(text) {
    this.text = text;
    this.#own = [...this.#own.slice(-50), text];
    this.#update(this.problem);
    this.#saveIn(SAVE_DELAY);
  }

  save() {
    return this.#inTurn(async () => {
      const text = this.text;
      if (this.rival !== undefined) return;
      if (this.isSaved && this.#sent.length === 0) return this.#update("");
      try {
        await this.#put(text);
      } catch (error) {
        if (!(error instanceof Refusal) || error.status !== 412) throw error;
        const theirs = await this.#fetch();
        if (![...this.#sent, ...this.#own].includes(theirs.text)) return this.#meet(theirs);
        this.#saved = theirs;
        await this.#put(text);
      }
    });
  }

  /** Takes the room's text, unless there is something here that the room lacks. */
  refresh() {
    return this.#inTurn(async () => {
      const theirs = this.isSaved && (await this.#fetch().catch(() => undefined));
      if (theirs && this.isSaved) this.#take(theirs);
    });
  }

  /** Settles a conflict. The version that loses is kept too. @param {boolean} isMineWanted */
  async settle(isMineWanted) {
    const theirs = { text: this.rival ?? "", tag: this.#rivalTag };
    const mine = this.text;
    const kept = await this.#keep(isMineWanted ? theirs.text : mine);
    this.rival = undefined;
    if (isMineWanted || mine !== this.text) this.#saved = theirs;
    else this.#take(theirs);
    await this.save();
    return kept;
  }

  /** @param {string} text */
  async #put(text) {
    this.#sent = [...new Set([this.#sent[0] ?? text, ...this.#sent.slice(-2), text])];
    this.#update(this.problem);
    const options = {
      headers: { "if-match": this.#saved.tag },
      signal: AbortSignal.timeout(TIME_LIMIT),
    };
    const response = await call("PUT", `files/${this.path}`, text, options);
    this.#saved = { text, tag: response.headers.get("etag") ?? "" };
    [this.#sent, this.#own] = [[], [this.text]];
    this.#update("");
  }

  /** @param {{ text: string, tag: string }} theirs */
  async #meet(theirs) {
    // The learner may walk away from the question, and from this computer.
    await this.#keep(this.text);
    [this.rival, this.#rivalTag, this.#sent] = [theirs.text, theirs.tag, []];
    this.#update("It has also been changed in another tab, or on another computer.");
  }

  /** @param {{ text: string, tag: string }} theirs */
  #take(theirs) {
    const isNew = theirs.text !== this.text;
    [this.#saved, this.text, this.#own] = [theirs, theirs.text, []];
    if (isNew) this.dispatchEvent(new Event("replace"));
    this.#update("");
  }

  async #fetch() {
    const signal = AbortSignal.timeout(TIME_LIMIT);
    const response = await call("GET", `files/${this.path}`, undefined, { signal });
    return { text: await response.text(), tag: response.headers.get("etag") ?? "" };
  }

  /** @param {string} text @returns {Promise<string>} Where it is kept. */
  async #keep(text) {
    return (await ask("POST", `kept/${this.path}`, text)).file;
  }

  /** @param {string} problem */
  #update(problem) {
    this.problem = problem;
    const draft = { text: this.text, tag: this.#saved.tag, sent: this.#sent, time: Date.now() };
    const value = this.isSaved ? null : JSON.stringify(draft);
    this.isRemembered = memory.set(`${owner}${this.path}\n${TAB}`, value);
    this.dispatchEvent(new Event("state"));
  }

  /** @param {number} delay */
  #saveIn(delay) {
    if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.save();
    }, delay);
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    return (this.#queue = this.#queue.then(work).catch((error) => {
      this.#update(messageOf(error));
      this.#saveIn(RETRY_DELAY);
    }));
  }
}

addEventListener("focus", refreshAll);
// Another tab has dropped a draft, so it has saved.
addEventListener(
  "storage",
  ({ key, newValue }) => key?.startsWith(owner) && !newValue && refreshAll(),
);
addEventListener("beforeunload", (event) => {
  const isAtRisk = (/** @type {File} */ file) =>
    !file.isSaved && (file.problem || !file.isRemembered);
  if ([...files].some(isAtRisk)) event.preventDefault();
});

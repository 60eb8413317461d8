// What the leader's two pages share.

import { Editor } from "./editor.js";
import { LEADER_TOKEN, call, memory, useToken } from "./api.js";

/** What the projector shows: nothing for the first slide, or else a learner and a file, as JSON. */
export const SHOWN = "gridquest-projector";

/** The token leaves the address at once, since the screen may be on the projector. */
export function signIn() {
  const token = location.hash.slice(1) || (memory.get(LEADER_TOKEN) ?? "");
  if (memory.set(LEADER_TOKEN, token)) history.replaceState(null, "", location.pathname);
  useToken(token);
}

/** Does the work now, and again two seconds after each time. @param {() => Promise<void>} work */
export async function poll(work) {
  for (;;) {
    await work();
    await new Promise((resolve) => setTimeout(resolve, 2000));
  }
}

/** @param {string} name */
export function pathOf(name) {
  return `board/learners/${encodeURIComponent(name)}`;
}

/** Shows a learner's file, and follows it as they type. */
export class CodeView {
  /** @type {Editor | undefined} */
  #editor;
  #shown = "";
  #line = 0;

  /** @param {HTMLElement} frame */
  constructor(frame) {
    this.frame = frame;
  }

  /** @param {{ name: string, file: string | null, line: number }} learner @param {string} file */
  async show(learner, file) {
    const path = `${pathOf(learner.name)}/files/${file}`;
    const text = await (await call("GET", path)).text();
    if (!this.#editor || this.#shown !== path) {
      this.#editor?.view.destroy();
      [this.#editor, this.#shown, this.#line] = [new Editor(file, text), path, 0];
      this.frame.replaceChildren(this.#editor.view.dom);
      if (learner.file !== file) this.#editor.showTask();
    }
    this.#editor.replace(text);
    if (learner.file === file && learner.line !== this.#line) {
      this.#editor.showLine((this.#line = learner.line));
    }
  }
}

// The editor of a workbench: which file it shows, and whether that is saved.

/* global make */

import { messageOf } from "./api.js";
import { Editor } from "./editor.js";
import { open } from "./file.js";

/** @import { Diagnostic } from "./api.js" */
/** @import { File } from "./file.js" */

export class Desk {
  /** Each file keeps its editor, and so its Undo. @type {Map<File, Editor>} */
  #editors = new Map();
  /** @type {Diagnostic[]} */
  #errors = [];
  /** @type {File | undefined} */
  file;
  frame = make("div", { className: "editor" });
  state = make("span", { className: "saved" });
  problem = make("div", { className: "unsaved", role: "alert" });

  get editor() {
    return this.file && this.#editors.get(this.file);
  }

  /** @param {string} path */
  async show(path) {
    const file = (this.file = await open(path));
    let editor = this.#editors.get(file);
    if (!editor) {
      const made = (editor = new Editor(path, file.text, (text) => file.change(text)));
      this.#editors.set(file, made);
      file.addEventListener("replace", () => made.replace(file.text));
      file.addEventListener("state", () => this.#showState());
      made.mark(this.#errors);
      made.showTask();
    }
    if (!this.frame.contains(editor.view.dom)) this.frame.replaceChildren(editor.view.dom);
    this.#showState();
    return editor;
  }

  /** @param {Diagnostic[]} errors */
  mark(errors) {
    this.#errors = errors;
    for (const editor of this.#editors.values()) editor.mark(errors);
  }

  /** Changes the text as if the learner had. @param {string} text */
  write(text) {
    this.editor?.replace(text);
    this.file?.change(text);
  }

  #showState() {
    const unsaved = [...this.#editors.keys()].filter((file) => !file.isSaved);
    const file = unsaved.find((file) => file.problem);
    this.state.textContent = file ? "Not saved" : unsaved.length > 0 ? "Saving…" : "Saved";
    // A screen reader says an alert again whenever it is written.
    const words = file ? `${file.path} is not saved. ${file.problem}` : "";
    if (this.problem.dataset.words === words) return;
    this.problem.dataset.words = words;
    if (!file) return this.problem.replaceChildren();
    const advice = file.isRemembered
      ? " Your text is safe in this browser, and is saved as soon as it can be."
      : " Keep this page open until it is.";
    /** @param {string} label @param {boolean} isMine */
    const choice = (label, isMine) => {
      const settle = () =>
        file.settle(isMine).catch((error) => this.problem.append(messageOf(error)));
      return make("button", { onclick: settle }, label);
    };
    const choices = [
      " Which do you want? The other one stays under Earlier versions. ",
      choice("This one", true),
      choice("The other one", false),
    ];
    this.problem.replaceChildren(words, ...(file.rival === undefined ? [advice] : choices));
  }
}

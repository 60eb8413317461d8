// A workbench: an editor, the buttons around it, and the place for what they bring.

/* global make */

import { ask, messageOf } from "./api.js";
import { Desk } from "./desk.js";
import { saveAll } from "./file.js";
import { report } from "./report.js";

/** @import { Course, Me } from "./api.js" */
/** @import { Actions } from "./report.js" */

const QUEUE_POLL_INTERVAL = 700;

export class Workbench {
  desk = new Desk();
  /** The main buttons, and the others. */
  tools = make("div", { className: "tools" });
  more = make("div", { className: "tools more" });
  /** Says which file is shown. */
  files = make("span", { className: "files" });
  /** Above the result: a program's arguments and input. */
  fields = make("div", { className: "fields" });
  #news = make("p", { className: "news", role: "status" });
  #result = make("div", { className: "result" });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #isBusy = false;
  #onclear = () => {};

  /** @param {string} label @param {string} path @param {Course} course @param {(file: string) => boolean} isOwn */
  constructor(label, path, course, isOwn = (file) => file === path) {
    const fill = make("button", { className: "fill" }, "Fill the screen");
    const bar = make("div", { className: "file-bar" }, this.files, this.desk.state, fill);
    const code = make(
      "div",
      { className: "code" },
      bar,
      this.desk.frame,
      this.desk.problem,
      this.tools,
    );
    const side = make("div", { className: "side" }, this.fields, this.#news, this.#result);
    this.element = make(
      "section",
      { className: "workbench", ariaLabel: label },
      code,
      side,
      this.more,
    );
    this.files.textContent = path;
    fill.onclick = () => {
      const isFull = this.element.classList.toggle("full");
      fill.textContent = isFull ? "Back to the page" : "Fill the screen";
      if (!isFull) this.element.scrollIntoView({ block: "nearest" });
    };
    this.element.onkeydown = (event) => this.#onKey(event);

    /** @type {Actions} */
    this.actions = {
      course,
      press: (label) => this.#buttons.get(label)?.click(),
      goTo: async (file, line, column) => {
        if (isOwn(file)) return (await this.show(file))?.goTo(line, column);
        const other = course.exercises.find((exercise) => exercise.file === file);
        if (other) location.href = `${other.page}#${other.name}:${line}`;
      },
    };
    this.ready = this.show(path);
  }

  /** @param {string} path @returns {Promise<import("./editor.js").Editor | undefined>} */
  async show(path) {
    try {
      const editor = await this.desk.show(path);
      this.element.dispatchEvent(new Event("file"));
      return editor;
    } catch (error) {
      this.say(`${path} cannot be opened. ${messageOf(error)}`);
      this.put(
        make("button", { onclick: () => (this.put(), this.say(""), this.show(path)) }, "Try again"),
      );
    }
  }

  /**
   * Adds a button. All is saved before its work begins, which gives the news to announce.
   * @param {HTMLElement} where
   * @param {string} label
   * @param {string} doing Such as "Checking…".
   * @param {() => Promise<string>} work
   */
  button(where, label, doing, work) {
    const button = make("button", { onclick: () => this.run(doing, work) }, label);
    this.#buttons.set(label, button);
    where.append(button);
    return button;
  }

  /** @param {string} doing @param {() => Promise<string>} work */
  async run(doing, work) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.element.classList.add("busy");
    this.say(doing);
    const timer = setInterval(async () => {
      const { place } = /** @type {Me} */ (await ask("GET", "me").catch(() => ({})));
      if (this.#isBusy) this.say(place ? `Waiting: you are number ${place} in the queue.` : doing);
    }, QUEUE_POLL_INTERVAL);
    const news = await saveAll().then(work).catch(messageOf);
    clearInterval(timer);
    this.#isBusy = false;
    this.element.classList.remove("busy");
    this.say(news);
    dispatchEvent(new Event("roomjob"));
    if (!this.#result.querySelector(".panel")) {
      for (const part of [this.#result, this.tools]) part.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {string} news */
  say(news) {
    if (this.#news.textContent !== news) this.#news.textContent = news;
  }

  /** Shows a result in place of the last one. @param {(Node | string)[]} parts */
  put(...parts) {
    this.#onclear();
    this.#onclear = () => {};
    // A button of the old result may have the focus.
    if (this.#result.contains(document.activeElement)) this.#buttons.values().next().value?.focus();
    this.#result.replaceChildren(...parts);
  }

  /** @param {() => void} onclear What to do when the present result is taken away. */
  whenCleared(onclear) {
    this.#onclear = onclear;
  }

  /** @param {{ report: string, errors?: import("./api.js").Diagnostic[] }} answer */
  report({ report: text, errors }) {
    if (errors) this.desk.mark(errors);
    this.put(report(text, this.actions));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // The book turns its pages and opens its search with plain keys.
    event.stopPropagation();
    if ((event.ctrlKey || event.metaKey) && ["Enter", "s"].includes(event.key)) {
      event.preventDefault();
      this.#buttons.values().next().value?.click();
    }
    // In the editor, Escape frees the Tab key.
    const isInEditor = /** @type {Element} */ (event.target).closest(".cm-editor");
    if (event.key === "Escape" && !isInEditor && this.element.matches(".full")) {
      /** @type {HTMLElement} */ (this.element.querySelector(".fill")).click();
    }
  }
}

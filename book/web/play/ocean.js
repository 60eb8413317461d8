// Answers a prompt for a cell by pointing at the board. A click answers at once. A finger is wider
// than a cell, so a tap only aims: it fills in the field, and the arrow buttons correct it.

/* global make */

import { ARROWS, keypad } from "./keypad.js";

/** A row of a board: its number, its cells, and its number again. */
const ROW = /^ *(\d+) (.+)( \1\n)$/;

/** A line under a board that is still a part of it. */
const RULER = /^[\d\s]*$/;

/** The prompts that a cell can answer. */
export const CELL_PROMPT = /(where\?|\(x y, or quit\):) $/;

export class Ocean {
  arrows = keypad(["arrows"], (key) => this.#step(key));
  /** By row, then by column. @type {HTMLElement[][]} */
  #cells = [];
  #isTouched = false;

  /** @param {HTMLElement} screen @param {HTMLInputElement} field */
  constructor(screen, field) {
    this.screen = screen;
    this.field = field;
    screen.addEventListener("pointerdown", (e) => (this.#isTouched = e.pointerType === "touch"));
    screen.addEventListener("click", (event) => this.#click(event));
    field.addEventListener("input", () => this.#mark());
  }

  /**
   * Makes the last board of these lines take clicks. What follows it goes into a box of a fixed
   * height, so that the board stays where it is, however long the messages are.
   * @param {HTMLElement[]} lines The screen's lines, or none if no cell is being asked for.
   */
  show(lines) {
    const rows = lines.map((line) => ROW.exec(line.textContent ?? ""));
    const top = rows.findLastIndex((row) => row?.[1] === "0");
    this.#cells = [];
    for (const [index, row] of rows.entries()) {
      if (!row || index < top) continue;
      const [, y, symbols, right] = row;
      const cells = [...symbols].map((symbol, x) =>
        make("span", { className: "cell", title: `${x} ${y}` }, symbol),
      );
      lines[index].lastChild?.replaceWith(...cells, right);
      this.#cells.push(cells);
    }
    if (top < 0) return;
    const bottom = top + this.#cells.length;
    const end = lines.findIndex(
      (line, index) => index >= bottom && !RULER.test(line.textContent ?? ""),
    );
    const messages = make("div", { className: "messages" }, ...lines.slice(end));
    this.screen.append(make("div", { className: "ocean" }, ...lines.slice(top, end), messages));
    messages.scrollTop = messages.scrollHeight;
  }

  /** The cell that the field names, if it does. */
  aimedCell() {
    const aim = this.#aim();
    return aim && this.#cells[aim[1]]?.[aim[0]];
  }

  /** @param {MouseEvent} event */
  #click({ target, detail }) {
    const isSecondClick = detail > 1 && !this.#isTouched;
    if (!(target instanceof HTMLElement && target.matches(".cell")) || isSecondClick) return;
    this.field.value = target.title;
    if (this.#isTouched) this.#mark();
    else this.field.form?.requestSubmit();
  }

  /** @param {string} key */
  #step(key) {
    const [x, y] = this.#aim() ?? [0, 0];
    const cell = this.#cells[y + ARROWS[key].dy]?.[x + ARROWS[key].dx];
    if (!cell) return;
    this.field.value = cell.title;
    this.#mark();
  }

  /** The column and the row that the field holds, if it does. */
  #aim() {
    const numbers = this.field.value.match(/\d+/g)?.map(Number);
    return numbers?.length === 2 ? numbers : undefined;
  }

  #mark() {
    this.screen.querySelector(".aimed")?.classList.remove("aimed");
    const cell = this.aimedCell();
    cell?.classList.add("aimed");
    cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

// The lines of a terminal. Sentences wrap, a board keeps its shape, and the newest board is whole.

import { element } from "./element.js";

/** Two words in a row, in a line that is not set out in columns. */
const SENTENCE = /^(?!.* {3}).*[a-z]{2}\S* \S*[a-z]{2}/i;

/** The screen grows to this many lines at most. The tallest board has 40. */
const MAX_LINES = 48;

/** An element for each line. @param {string} text */
export function toLines(text) {
  return text
    .split(/(?<=\n)/)
    .map((line) => element("div", { className: SENTENCE.test(line) ? "sentence" : "" }, line));
}

/**
 * Makes room for what is new. The screen never shrinks, so that nothing on it jumps about.
 * panel.css works out its height and its type from the two numbers that are set here.
 * @param {HTMLElement} screen
 * @param {HTMLElement[]} fresh The lines since the last prompt.
 */
export function makeRoom(screen, fresh) {
  const lineHeight = parseFloat(getComputedStyle(screen).lineHeight);
  const end = screen.lastElementChild?.getBoundingClientRect().bottom ?? 0;
  const firstLines = { "--answer-lines": fresh[0], "--board-lines": topOfLastBoard(fresh) };
  for (const [name, line] of Object.entries(firstLines)) {
    const count = line ? Math.round((end - line.getBoundingClientRect().top) / lineHeight) : 0;
    const before = Number(screen.style.getPropertyValue(name));
    if (count > before) screen.style.setProperty(name, String(Math.min(count, MAX_LINES)));
  }
}

/** A board is three lines in a row that are not sentences, with its rulers. @param {HTMLElement[]} lines */
function topOfLastBoard(lines) {
  const kind = (/** @type {HTMLElement} */ line) =>
    line.matches(".sentence") ? "s" : line.textContent?.trim() ? "b" : " ";
  const kinds = lines.map(kind).join("");
  const board = kinds.lastIndexOf("bbb");
  return board < 0 ? undefined : lines[kinds.lastIndexOf("s", board) + 1];
}

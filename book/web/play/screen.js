// The lines of a terminal. Sentences wrap, a board keeps its shape, and the newest board is whole.

/* global make */

/** Two words in a row, in a line that is not set out in columns. */
const SENTENCE = /^(?!.* {3}).*[a-z]{2}\S* \S*[a-z]{2}/i;

/** The screen grows to hold as many of the newest boards as fit in this many lines. */
const MAX_LINES = 48;

/** An element for each line. @param {string} text */
export function toLines(text) {
  return text
    .split(/(?<=\n)/)
    .map((line) => make("div", { className: SENTENCE.test(line) ? "sentence" : "" }, line));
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
  /** @param {HTMLElement} line */
  const linesFrom = (line) => Math.round((end - line.getBoundingClientRect().top) / lineHeight);
  /** @param {string} name @param {number} count */
  const raise = (name, count) =>
    screen.style.setProperty(
      name,
      String(Math.max(count, +screen.style.getPropertyValue(name), 1)),
    );

  const answer = fresh.length > 0 ? linesFrom(fresh[0]) : 0;
  const boards = topsOfBoards(fresh).map(linesFrom);
  raise("--answer-lines", answer);
  raise("--board-lines", boards.find((count) => count <= MAX_LINES) ?? 0);
}

/**
 * The sentence above each board. A board has three lines in a row that are not sentences.
 * @param {HTMLElement[]} lines
 */
function topsOfBoards(lines) {
  const kind = (/** @type {HTMLElement} */ line) =>
    line.matches(".sentence") ? "s" : line.textContent?.trim() ? "b" : " ";
  const kinds = lines.map(kind).join("");
  return [...kinds.matchAll(/[^s]*bbb[^s]*/g)].map(({ index }) => lines[Math.max(index - 1, 0)]);
}

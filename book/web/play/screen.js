// The lines of a terminal. Sentences wrap, a board keeps its shape, and the newest board is whole.

/* global make */

/** Two words in a row, in a line that is not set out in columns. Or a label and a sentence. */
const SENTENCE = /^(?!.* {3}).*[a-z]{2}\S* \S*[a-z]{2}|^[\d a-z]{1,6} {3}[a-z]{2,} [a-z]{2}/i;

/** The number at the start of a board's row, which has it again after its cells. */
const ROW_NUMBER = /^ *(\d+) (?=.+ \1\s)/;

/** The screen grows to hold as many of the newest boards as fit in this many lines. */
const MAX_LINES = 48;

const MAX_SPOKEN_LINES = 20;

/** An element for each line. @param {string} text */
export function toLines(text) {
  return text.split(/(?<=\n)/).map((line) => {
    const number = ROW_NUMBER.exec(line)?.[0];
    if (!number) return make("div", { className: SENTENCE.test(line) ? "sentence" : "" }, line);
    const label = make("span", { className: "row-number" }, number);
    return make("div", {}, label, line.slice(number.length));
  });
}

/** What a screen reader should say of this text: its words, and no board. @param {string} text */
export function spoken(text) {
  const lines = text.split("\n").filter((line) => SENTENCE.test(line) || /^[A-Z][a-z]/.test(line));
  return lines.slice(-MAX_SPOKEN_LINES).join(" ");
}

/**
 * Scrolls sideways to the `@` of the newest board, if it is out of view.
 * @param {HTMLElement} screen
 * @param {HTMLElement[]} fresh The lines since the last prompt.
 */
export function showPlayer(screen, fresh) {
  const row = fresh.findLast(
    (line) => !line.matches(".sentence") && line.textContent?.includes("@"),
  );
  const cells = row?.lastChild;
  const column = cells?.textContent?.indexOf("@") ?? -1;
  if (!(cells instanceof Text) || column < 0) return;
  const range = new Range();
  range.setStart(cells, column);
  range.setEnd(cells, column + 1);
  const offset = range.getBoundingClientRect().left - screen.getBoundingClientRect().left;
  const middle = screen.clientWidth / 2;
  if (Math.abs(offset - middle) > 0.8 * middle) screen.scrollLeft += offset - middle;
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

// A small terminal. All that it shows is text, whoever wrote it.

import { element } from "./element.js";

/** @import { Runner, Reply } from "./runner.js" */

/** A row of a board: its number, its cells, and its number again. */
const ROW = /^( *(\d+) )(.+)( \2)$/;

/** The prompts that a click on the ocean can answer. */
const CELL_PROMPT = /(where\?|\(x y, or quit\):) $/;

/** What a game writes to clear the screen. */
const CLEAR_SCREEN = "\x1b[2J";

/**
 * @param {HTMLElement} container
 * @param {Runner} runner
 * @param {Reply} first What the chapter said before any line was typed.
 * @param {boolean} takesClicks
 * @param {(error: unknown) => void} fail
 */
export function showTerminal(container, runner, first, takesClicks, fail) {
  const screen = element("div", { className: "screen", tabIndex: 0, ariaLabel: "The game" });
  const field = element("input", {
    ariaLabel: "Your line",
    autocomplete: "off",
    spellcheck: false,
  });
  field.autocapitalize = "none";
  const entry = element("form", { className: "entry" }, field, element("button", {}, "Enter"));
  // A screen reader says the last lines only, and is spared the waves.
  const liveRegion = element("div", { className: "live-region", role: "status" });
  container.replaceChildren(screen, entry, liveRegion);

  /** @type {string[]} */
  const typed = [];
  /** @param {string} line */
  const type = (line) => {
    typed.push(line);
    runner.play(typed).then(show).catch(fail);
  };

  /** @param {Reply} reply */
  const show = ({ text, waiting }) => {
    const lines = /** @type {string} */ (text.split(CLEAR_SCREEN).at(-1)).split("\n");
    const clickable = takesClicks && waiting && CELL_PROMPT.test(text);
    screen.replaceChildren(...(clickable ? withClickableBoard(lines, type) : [lines.join("\n")]));
    screen.scrollTop = screen.scrollHeight;
    liveRegion.textContent = lines.slice(-3).join(" ");
    field.readOnly = !waiting;
    field.placeholder = clickable ? "Type here, or click the ocean" : "Type here";
    if (!waiting) field.placeholder = "The program has ended";
  };

  entry.onsubmit = (event) => {
    event.preventDefault();
    if (!field.readOnly) type(field.value);
    field.value = "";
  };
  show(first);
  field.focus({ preventScroll: true });
}

/**
 * The lines, with the rows of the last board made into elements that type their cell.
 * @param {string[]} lines
 * @param {(line: string) => void} type
 */
function withClickableBoard(lines, type) {
  const top = lines.findLastIndex((line) => ROW.exec(line)?.[2] === "0");
  if (top < 0) return [lines.join("\n")];
  const below = lines.slice(top).flatMap((line) => {
    const row = ROW.exec(line);
    if (!row) return ["\n", line];
    const [, left, y, cells, right] = row;
    const spans = [...cells].map((cell, x) =>
      element(
        "span",
        { className: "cell", title: `${x} ${y}`, onclick: () => type(`${x} ${y}`) },
        cell,
      ),
    );
    return ["\n", element("span", {}, left, ...spans, right)];
  });
  return [lines.slice(0, top).join("\n"), ...below];
}

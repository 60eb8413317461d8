// A small terminal. All that it shows is text, whoever wrote it.

/* global make */

import { CELL_PROMPT, Ocean } from "./ocean.js";
import { makeRoom, showPlayer, spoken, toLines } from "./screen.js";

/** @import { Runner, Reply } from "./runner.js" */

/** What a game writes to clear the screen. */
const CLEAR_SCREEN = "\x1b[2J";

/** After this many milliseconds with no answer, the field says that the program is at work. */
const NOTICEABLE = 200;

/** @param {string} text */
function sinceClearing(text) {
  return /** @type {string} */ (text.split(CLEAR_SCREEN).at(-1));
}

/**
 * @param {HTMLElement} container
 * @param {Runner} runner
 * @param {Reply} first What the chapter has said so far.
 * @param {boolean} takesClicks
 * @param {(error: unknown) => void} fail
 */
export function showTerminal(container, runner, first, takesClicks, fail) {
  const screen = make("div", { className: "screen", tabIndex: 0, ariaLabel: "The game" });
  const field = make("input", {
    ariaLabel: "Your line",
    autocomplete: "off",
    spellcheck: false,
  });
  field.autocapitalize = "none";
  const enter = make("button", {}, "Enter");
  const entry = make("form", { className: "entry" }, field, enter);
  const liveRegion = make("div", { className: "live-region", role: "status" });
  const ocean = takesClicks ? new Ocean(screen, field) : undefined;
  container.replaceChildren(screen, entry, ocean?.arrows ?? "", liveRegion);

  /** The lines since the last prompt. @type {HTMLElement[]} */
  let fresh = [];
  /** How far the screen is scrolled back from its end. */
  let scrolledBack = 0;
  const fit = () => {
    makeRoom(screen, fresh);
    screen.scrollTop = screen.scrollHeight - screen.clientHeight - scrolledBack;
  };
  // The screen gets another size on a slide, and has none while another slide is shown.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(screen);

  /** @param {Reply} reply */
  const show = ({ text, answerStart, waiting }) => {
    const lines = toLines(sinceClearing(text));
    const answer = sinceClearing(text.slice(answerStart));
    fresh = lines.slice(-toLines(answer).length);
    const asksForCell = takesClicks && waiting && CELL_PROMPT.test(text);
    if (!asksForCell) scrolledBack = 0;
    const { scrollLeft } = screen;
    screen.replaceChildren(...lines);
    ocean?.show(asksForCell ? lines : []);
    fit();
    screen.scrollLeft = scrollLeft;
    showPlayer(screen, fresh);
    liveRegion.textContent = spoken(answer);
    field.readOnly = !waiting;
    field.placeholder = asksForCell ? "Type, or pick a cell" : "Type here";
    if (!waiting) field.placeholder = "The program has ended";
  };

  entry.onsubmit = (event) => {
    event.preventDefault();
    if (field.readOnly) return;
    // A board that is being aimed at stays where it is, even if it is taller than the screen.
    const isAimed = Boolean(ocean?.aimedCell());
    scrolledBack = isAimed ? screen.scrollHeight - screen.clientHeight - screen.scrollTop : 0;
    runner.game.lines.push(field.value);
    field.value = "";
    const height = screen.clientHeight;
    const say = (/** @type {string} */ text) => (field.placeholder = liveRegion.textContent = text);
    const timer = setTimeout(say, NOTICEABLE, "Running…");
    runner
      .play()
      .finally(() => clearTimeout(timer))
      .then((reply) => {
        show(reply);
        if (isAimed) scrollBy(0, screen.clientHeight - height);
        else if (screen.clientHeight > height) entry.scrollIntoView({ block: "nearest" });
      }, fail);
  };
  // The button leaves the focus where it is, and with it a phone's keyboard.
  enter.onmousedown = (event) => event.preventDefault();
  // The second click of a double click would send an empty line.
  enter.onclick = (event) => {
    if (event.detail > 1 && field.value === "") event.preventDefault();
  };
  show(first);
}

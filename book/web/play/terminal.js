// A small terminal. All that it shows is text, whoever wrote it.

/* global make */

import { CELL_PROMPT, Ocean } from "./ocean.js";
import { makeRoom, toLines } from "./screen.js";

/** @import { Runner, Reply } from "./runner.js" */

/** What a game writes to clear the screen. */
const CLEAR_SCREEN = "\x1b[2J";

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
  // A screen reader says the last lines only, and is spared the waves.
  const liveRegion = make("div", { className: "live-region", role: "status" });
  const ocean = takesClicks ? new Ocean(screen, field) : undefined;
  container.replaceChildren(screen, entry, ocean?.arrows ?? "", liveRegion);

  let shown = "";
  /** The lines since the last prompt. @type {HTMLElement[]} */
  let fresh = [];
  const fit = () => {
    makeRoom(screen, fresh);
    screen.scrollTop = screen.scrollHeight;
  };
  // The screen gets another size on a slide, and has none while another slide is shown.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(screen);

  /** @param {Reply} reply */
  const show = ({ text, waiting }) => {
    const visible = /** @type {string} */ (text.split(CLEAR_SCREEN).at(-1));
    const lines = toLines(visible);
    fresh = lines.slice(visible.startsWith(shown) ? shown.split("\n").length - 1 : 0);
    shown = visible;
    const asksForCell = takesClicks && waiting && CELL_PROMPT.test(text);
    const { scrollLeft } = screen;
    screen.replaceChildren(...lines);
    ocean?.show(asksForCell ? lines : []);
    fit();
    screen.scrollLeft = scrollLeft;
    liveRegion.textContent = visible.split("\n").slice(-3).join(" ");
    field.readOnly = !waiting;
    field.placeholder = asksForCell ? "Type, or pick a cell" : "Type here";
    if (!waiting) field.placeholder = "The program has ended";
  };

  entry.onsubmit = (event) => {
    event.preventDefault();
    if (field.readOnly) return;
    runner.game.lines.push(field.value);
    field.value = "";
    const height = screen.clientHeight;
    runner.play().then((reply) => {
      show(reply);
      if (screen.clientHeight > height) entry.scrollIntoView({ block: "nearest" });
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

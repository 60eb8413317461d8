// The frame around a playable chapter or challenge: its seed, its buttons, the keyboard's focus,
// and what it shows when it fails.

/* global all, make */

import { Runner } from "./runner.js";
import { keepPlace, load, save } from "./storage.js";
import { showTerminal } from "./terminal.js";
import { showWindow } from "./window.js";

/** @import { Game } from "./runner.js" */

const MAX_SEED = 2n ** 64n - 1n;

/** How many of the last lines that a game printed are shown below it. */
const LAST_LINES = 8;

/**
 * @param {HTMLElement} panel
 * @param {{ url: string, link: (text: string) => (Node | string)[] }} [own] A learner's own build of
 *   the game, and what makes links of the places that its messages name.
 */
export function setUp(panel, own) {
  const { example = "", kind, keys = "" } = panel.dataset;
  const url = own?.url ?? new URL(`${example}.wasm`, import.meta.url).href;
  const seed = make("input", { inputMode: "numeric", placeholder: "any", autocomplete: "off" });
  const restart = make("button", {}, "▶ Play here");
  const renew = make("button", { hidden: true }, "New seed");
  const stop = make("button", { type: "button", hidden: true }, "Stop");
  const name = make("span", { className: "name" }, `examples/${example}.rs`);
  const label = make("label", {}, "Seed ", seed);
  const bar = make("form", { className: "bar" }, restart, renew, stop, name, label);
  const container = make("div", { className: "container" });
  const problem = make("p", { className: "problem", role: "alert" });
  const printed = make("div", { className: "printed" });
  panel.replaceChildren(bar, container, printed, problem);
  // The panels of a page have the same controls, so a screen reader needs to tell them apart.
  panel.role = "group";
  panel.ariaLabel = own ? "Your game" : name.textContent;
  const focusGame = holdFocus(panel);

  /** @type {Runner | undefined} */
  let runner;
  /** @param {string} text */
  const print = (text) => {
    const lines = (printed.textContent + text).split("\n").slice(-LAST_LINES - 1);
    printed.textContent = lines.map((line) => line.slice(0, 300)).join("\n");
  };
  /** @param {unknown} error */
  const fail = (error) => {
    const text = `The program stopped: ${String(error).slice(0, 1000)}\nPress Restart to try again.`;
    problem.replaceChildren(...(own?.link(text) ?? [text]));
    panel.ariaBusy = "false";
    if (container.textContent === "Loading…") container.replaceChildren();
    print(runner?.text ?? "");
    runner?.stop();
  };
  stop.onclick = () => {
    fail("you stopped it. If it never answers, look for a loop that never ends.");
    restart.focus();
  };

  /** @param {Game} game */
  const start = async (game) => {
    if (!container.hasChildNodes()) container.append("Loading…");
    runner?.stop();
    runner = new Runner(url, game);
    runner.onslow = (isSlow) => (stop.hidden = !isSlow);
    seed.value = game.seed;
    restart.textContent = "Restart";
    renew.hidden = false;
    problem.textContent = printed.textContent = "";
    panel.ariaBusy = "true";
    const first = await runner.play().finally(() => (panel.ariaBusy = "false"));
    if (first.picture) showWindow(container, runner, keys.match(/\S+/g) ?? [], fail, print);
    else showTerminal(container, runner, first, kind === "ocean", fail);
  };

  // The first click brings new buttons, and the second of a double click may land on one of them.
  bar.onclick = (event) => {
    if (event.detail > 1) event.preventDefault();
  };
  bar.onsubmit = (event) => {
    event.preventDefault();
    const given = event.submitter === renew ? "" : seed.value.trim();
    if (!/^[0-9]*$/.test(given) || BigInt(given) > MAX_SEED) {
      problem.textContent = `A seed is a whole number from 0 to ${MAX_SEED}.`;
      return;
    }
    const game = { seed: given || String(Math.floor(Math.random() * 1e6)), lines: [], frames: [] };
    start(game).then(() => {
      // If the panel is taller than the browser's window, its field matters more than its top.
      for (const part of [panel, panel.querySelector(".entry")]) {
        part?.scrollIntoView({ block: "nearest" });
      }
      focusGame();
    }, fail);
  };

  if (own) return { start: () => bar.requestSubmit(restart), stop: () => runner?.stop() };
  addEventListener("pagehide", () => runner && save(example, runner.game));
  const saved = load(example);
  const returnToPlace = keepPlace(panel, example);
  if (saved) start(saved).then(returnToPlace, fail);
}

/**
 * Gives the keys to the game after a click anywhere in its panel, until Escape is pressed.
 * @param {HTMLElement} panel
 * @returns {() => void} What moves the focus to the game.
 */
function holdFocus(panel) {
  let isTouched = false;
  const focusGame = () => {
    // On a phone, the focus on a field would cover the game with a keyboard.
    const target = panel.querySelector(isTouched ? "canvas" : "canvas, .entry input");
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  };
  panel.tabIndex = -1;
  panel.addEventListener("pointerdown", (event) => (isTouched = event.pointerType === "touch"));
  panel.onclick = ({ target, detail }) => {
    const isSeed = /** @type {Element} */ (target).closest(".bar label");
    const isSelecting = getSelection()?.type === "Range";
    // A button that is pressed with a key sends a click too, whose count is 0.
    if (detail > 0 && !isSeed && !isSelecting) focusGame();
  };
  // The book turns its pages with the arrow keys. In here they belong to the game.
  panel.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") /** @type {HTMLElement} */ (event.target).blur();
  };
  return focusGame;
}

for (const panel of all("div.panel")) setUp(panel);

// The frame around a playable chapter or challenge: its seed, its button, and what it shows when it fails.

import { element } from "./element.js";
import { Runner } from "./runner.js";
import { showTerminal } from "./terminal.js";
import { showWindow } from "./window.js";

const MAX_SEED = 2n ** 64n - 1n;

/** @param {HTMLElement} panel */
function setUp(panel) {
  const { example = "", kind } = panel.dataset;
  const seed = element("input", { inputMode: "numeric", placeholder: "any", autocomplete: "off" });
  const button = element("button", {}, "▶ Play here");
  const name = element("span", { className: "name" }, `examples/${example}.rs`);
  const bar = element(
    "form",
    { className: "bar" },
    button,
    name,
    element("label", {}, "Seed ", seed),
  );
  const container = element("div", { className: "container" });
  const problem = element("p", { className: "problem", role: "alert" });
  panel.replaceChildren(bar, container, problem);
  // The panels of a page have the same controls, so a screen reader needs to tell them apart.
  panel.role = "group";
  panel.ariaLabel = name.textContent;

  /** @type {Runner | undefined} */
  let running;
  /** @param {unknown} error */
  const fail = (error) => {
    problem.textContent = `The program stopped: ${error}. Press Restart to try again.`;
  };

  bar.onsubmit = (event) => {
    event.preventDefault();
    const given = seed.value.trim();
    if (!/^[0-9]*$/.test(given) || BigInt(given) > MAX_SEED) {
      problem.textContent = `A seed is a whole number from 0 to ${MAX_SEED}.`;
      return;
    }
    running?.stop();
    const runner = new Runner(example, given || String(Math.floor(Math.random() * 1e6)));
    running = runner;
    seed.placeholder = runner.seed;
    button.textContent = "Restart";
    problem.textContent = "";
    container.replaceChildren("Loading…");
    runner
      .play([])
      .then((first) => {
        if (first.picture) showWindow(container, runner, fail);
        else showTerminal(container, runner, first, kind === "ocean", fail);
        panel.scrollIntoView({ block: "nearest" });
        panel.dispatchEvent(new Event("panelstart", { bubbles: true }));
      })
      .catch(fail);
  };

  // The book turns its pages with the arrow keys. In here they belong to the game.
  panel.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") /** @type {HTMLElement} */ (event.target).blur();
  };
}

document
  .querySelectorAll("div.panel")
  .forEach((panel) => setUp(/** @type {HTMLElement} */ (panel)));

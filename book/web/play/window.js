// A chapter's window, in a canvas: sends it frames, and has its pictures painted.
// The other side of this is src/window/canvas.rs.

import { element } from "./element.js";
import { Painter } from "./painter.js";
import { KeyboardPointer, POINTER_HELP } from "./keyboard-pointer.js";

/** @import { Runner } from "./runner.js" */

/** On a narrower screen the game is drawn at this width, and then made smaller. */
const MIN_WIDTH = 520;

/** The keys with a name that a game gets. It also gets every key that types a character. */
const NAMED_KEYS = /^(Arrow\w+|Enter|Backspace|Delete)$/;

/**
 * @param {HTMLElement} container
 * @param {Runner} runner
 * @param {(error: unknown) => void} fail
 */
export function showWindow(container, runner, fail) {
  const canvas = element("canvas", { tabIndex: 0, role: "application" });
  /** @type {string[]} */
  const events = [];
  const rightClick = element("input", { type: "checkbox" });
  const scale = () => Math.min(1, canvas.clientWidth / MIN_WIDTH);
  const size = () => [canvas.clientWidth / scale(), canvas.clientHeight / scale()];
  const pointer = new KeyboardPointer((button, x, y) => {
    const position = `${x * size()[0]} ${y * size()[1]}`;
    events.push(`press-${button} ${position}`, `release-${button} ${position}`);
  });
  container.replaceChildren(
    element("div", { className: "viewport" }, canvas, pointer.cursor),
    element("div", { className: "keys" }, POINTER_HELP),
    touchControls(events, rightClick),
  );
  canvas.focus({ preventScroll: true });
  listenToPointer(canvas, events, scale, () => rightClick.checked);
  listenToKeys(canvas, events, pointer);

  let isInView = true;
  new IntersectionObserver(
    (changes) => (isInView = changes.at(-1)?.isIntersecting ?? true),
  ).observe(canvas);

  const painter = new Painter(canvas);
  const run = async () => {
    let before = performance.now();
    while (!runner.stopped) {
      const now = await new Promise(requestAnimationFrame);
      const seconds = Math.min(Math.max(now - before, 0) / 1000, 0.25);
      before = now;
      if (!isInView || canvas.clientWidth === 0) continue;
      const { picture } = await runner.frame([[...size(), seconds].join(" "), ...events.splice(0)]);
      painter.paint(picture, scale());
    }
  };
  run().catch(fail);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string[]} events
 * @param {() => number} scale
 * @param {() => boolean} tapIsRight
 */
function listenToPointer(canvas, events, scale, tapIsRight) {
  /** @param {PointerEvent} event */
  const position = (event) => `${event.offsetX / scale()} ${event.offsetY / scale()}`;
  let button = "left";
  canvas.onpointerdown = (event) => {
    button = event.button === 2 || tapIsRight() ? "right" : "left";
    canvas.setPointerCapture(event.pointerId);
    events.push(`press-${button} ${position(event)}`);
  };
  canvas.onpointermove = (event) => events.push(`move ${position(event)}`);
  canvas.onpointerup = canvas.onpointercancel = (event) =>
    events.push(`release-${button} ${position(event)}`);
  canvas.oncontextmenu = (event) => event.preventDefault();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string[]} events
 * @param {KeyboardPointer} pointer
 */
function listenToKeys(canvas, events, pointer) {
  canvas.onkeydown = (event) => {
    // Tab and the browser's own shortcuts are left alone.
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.length > 1 && !NAMED_KEYS.test(event.key)) return;
    event.preventDefault();
    if (!pointer.handleKey(event)) events.push(`key ${event.key}`);
  };
}

/**
 * What a phone lacks: arrow keys, letter keys and a right button.
 * @param {string[]} events
 * @param {HTMLInputElement} rightClick
 */
function touchControls(events, rightClick) {
  const arrows = Object.entries({ Left: "←", Up: "↑", Down: "↓", Right: "→" }).map(
    ([name, arrow]) =>
      element("button", { ariaLabel: name, onclick: () => events.push(`key Arrow${name}`) }, arrow),
  );
  const letters = element("input", { ariaLabel: "Letter key", placeholder: "key", size: 3 });
  letters.oninput = () => {
    events.push(...[...letters.value].map((letter) => `key ${letter}`));
    letters.value = "";
  };
  return element(
    "div",
    { className: "touch" },
    ...arrows,
    letters,
    element("label", {}, rightClick, " Right click"),
  );
}

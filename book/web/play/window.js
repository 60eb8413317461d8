// A chapter's window, in a canvas: sends it frames, and has its pictures painted.
// The other side of this is src/window/canvas.rs.

/* global make */

import { KeyboardPointer, POINTER_HELP } from "./keyboard-pointer.js";
import { keypad } from "./keypad.js";
import { Painter } from "./painter.js";

/** @import { Frame, Runner } from "./runner.js" */

/** The keys with a name that a game gets. It also gets every key that types a character. */
const NAMED_KEYS = /^(Arrow\w+|Enter|Backspace|Delete)$/;

/** A game's area is at most about this large. On a larger canvas, all of it is magnified. */
const LARGEST = { width: 1200, height: 540 };

/** @param {HTMLCanvasElement} canvas */
function zoomOf({ clientWidth, clientHeight }) {
  return Math.max(1, Math.min(clientWidth / LARGEST.width, clientHeight / LARGEST.height));
}

/** A place on the canvas, as the game knows it. @param {HTMLCanvasElement} canvas @param {number[]} place */
function inGame(canvas, ...place) {
  return place.map((pixels) => pixels / zoomOf(canvas));
}

/**
 * @param {HTMLElement} container
 * @param {Runner} runner
 * @param {string[]} keys What a phone needs buttons for: those of a keypad, and "right-click".
 * @param {(error: unknown) => void} fail
 * @param {(text: string) => void} print
 */
export function showWindow(container, runner, keys, fail, print) {
  const canvas = make("canvas", { tabIndex: 0, role: "application" });
  /** @type {string[]} */
  const events = [];
  const pointer = new KeyboardPointer((button, x, y) => {
    const position = inGame(canvas, x * canvas.clientWidth, y * canvas.clientHeight).join(" ");
    events.push(`press-${button} ${position}`, `release-${button} ${position}`);
  });
  const rightClick = make("input", { type: "checkbox" });
  const buttons = keypad(
    keys.filter((key) => key !== "right-click"),
    (key) => events.push(`key ${key}`),
  );
  if (keys.includes("right-click")) buttons.append(make("label", {}, rightClick, "Right click"));
  container.replaceChildren(
    make("div", { className: "viewport" }, canvas, pointer.cursor),
    make("div", { className: "keys" }, POINTER_HELP),
    buttons,
  );
  listenToPointer(canvas, events, () => rightClick.checked);
  listenToKeys(canvas, events, pointer);
  run(canvas, runner, events, print).catch(fail);
}

/**
 * Plays the frames that the game has had so far, and then goes on until it is stopped.
 * @param {HTMLCanvasElement} canvas
 * @param {Runner} runner
 * @param {string[]} events
 * @param {(text: string) => void} print
 */
async function run(canvas, runner, events, print) {
  let isInView = true;
  new IntersectionObserver(
    (changes) => (isInView = changes.at(-1)?.isIntersecting ?? true),
  ).observe(canvas);

  const painter = new Painter(canvas);
  const { frames } = runner.game;
  for (const frame of frames) painter.paint((await runner.frame(frame)).picture, zoomOf(canvas));

  let before = performance.now();
  while (!runner.stopped) {
    const now = await new Promise(requestAnimationFrame);
    const seconds = Math.min(Math.max(now - before, 0) / 1000, 0.25);
    before = now;
    const [width, height] = inGame(canvas, canvas.clientWidth, canvas.clientHeight);
    if (!isInView || width === 0) continue;
    const frame = { width, height, seconds, events: events.splice(0) };
    record(frames, frame);
    const { picture, text } = await runner.frame(frame);
    painter.paint(picture, zoomOf(canvas));
    if (text) print(text);
  }
}

/**
 * Adds a frame to the list. A run of frames in which the player did nothing becomes one long one.
 * @param {Frame[]} frames
 * @param {Frame} frame
 */
function record(frames, frame) {
  const events = frame.events.filter((event) => !event.startsWith("hover"));
  const last = frames.at(-1);
  if (last?.events.length === 0 && events.length === 0) last.seconds += frame.seconds;
  else frames.push({ ...frame, events });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string[]} events
 * @param {() => boolean} tapIsRight
 */
function listenToPointer(canvas, events, tapIsRight) {
  /** @param {string} kind @param {PointerEvent} event */
  const send = (kind, event) =>
    events.push([kind, ...inGame(canvas, event.offsetX, event.offsetY)].join(" "));
  let button = "left";
  canvas.onpointerdown = (event) => {
    button = event.button === 2 || tapIsRight() ? "right" : "left";
    canvas.setPointerCapture(event.pointerId);
    send(`press-${button}`, event);
  };
  canvas.onpointermove = (event) => send(event.buttons ? "drag" : "hover", event);
  canvas.onpointerup = canvas.onpointercancel = (event) => send(`release-${button}`, event);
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
    // A letter that is held down must not answer a game's "Press it again".
    if (event.repeat && /^[a-z]$/i.test(event.key)) return;
    if (!pointer.handleKey(event)) events.push(`key ${event.key}`);
  };
}

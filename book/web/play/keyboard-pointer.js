// A pointer that the keyboard moves, for the games that otherwise need a mouse.

/* global make */

import { ARROWS } from "./keypad.js";

export const POINTER_HELP =
  "No mouse? Hold Shift: the arrow keys aim, Enter clicks and Space right-clicks.";

/** How many presses it takes to cross the canvas. */
const STEPS = 40;

/** @type {Record<string, string | undefined>} */
const BUTTONS = { Enter: "left", " ": "right" };

export class KeyboardPointer {
  cursor = make("div", { className: "pointer", hidden: true });
  #x = STEPS / 2;
  #y = STEPS / 2;

  /**
   * @param {(button: string, x: number, y: number) => void} click
   *   Is told where, in fractions of the canvas's width and height.
   */
  constructor(click) {
    this.click = click;
  }

  /**
   * Aims or clicks, and says whether the key was one that does so.
   * @param {KeyboardEvent} event
   */
  handleKey(event) {
    const [move, button] = [ARROWS[event.key], BUTTONS[event.key]];
    if (!event.shiftKey || !(move || button)) return false;
    if (move) {
      this.#x = Math.min(Math.max(this.#x + move.dx, 1), STEPS - 1);
      this.#y = Math.min(Math.max(this.#y + move.dy, 1), STEPS - 1);
    }
    if (button) this.click(button, this.#x / STEPS, this.#y / STEPS);
    this.cursor.style.left = `${(100 * this.#x) / STEPS}%`;
    this.cursor.style.top = `${(100 * this.#y) / STEPS}%`;
    this.cursor.hidden = false;
    return true;
  }
}

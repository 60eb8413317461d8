// Buttons for the keys that a phone lacks.

/* global make */

/** @type {Record<string, { symbol: string, dx: number, dy: number }>} */
export const ARROWS = {
  ArrowLeft: { symbol: "←", dx: -1, dy: 0 },
  ArrowUp: { symbol: "↑", dx: 0, dy: -1 },
  ArrowDown: { symbol: "↓", dx: 0, dy: 1 },
  ArrowRight: { symbol: "→", dx: 1, dy: 0 },
};

/**
 * @param {string[]} names Letters, "Space", and "arrows" for all four of those.
 * @param {(key: string) => void} press Is told the key, as a `KeyboardEvent` names it.
 */
export function keypad(names, press) {
  const keys = names.flatMap((name) => (name === "arrows" ? Object.keys(ARROWS) : [name]));
  const buttons = keys.map((key) =>
    make(
      "button",
      { ariaLabel: key.replace("Arrow", ""), onclick: () => press(key === "Space" ? " " : key) },
      ARROWS[key]?.symbol ?? key,
    ),
  );
  return make("div", { className: "keypad" }, ...buttons);
}

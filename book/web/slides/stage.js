// Shows some pieces of the page and hides the rest. Nothing is copied or moved, so the panels go
// on playing.

/* global all, answerOf */
/* exported Stage */

/**
 * @typedef {object} Slide
 * @property {Topic} topic
 * @property {Element[]} pieces Its lines, rows, list items, paragraphs, figure or panel.
 * @property {DOMRect} [view] The part of its figure that it shows, if not all.
 * @property {boolean} showsAnswer
 * @property {number} largest How many times its smallest size the type may be.
 */

class Stage {
  /** What can be shown in part. Whatever else is inside these is a piece, and is shown whole. */
  static CONTAINERS =
    "details, .task, .question, .steps, blockquote, ul, ol, .table-wrapper, table, tbody, pre, pre > code, .answer";

  /** What is shown with every part of its container. */
  static HEADS = "summary, thead, .source, .buttons, .choices, .steps > :not(figure)";

  /** @type {Element[]} */
  #shown = [];
  #uncrop = () => {};

  /** @param {HTMLElement} main */
  constructor(main) {
    this.main = main;
    // An item keeps its number when those before it are hidden.
    for (const list of main.querySelectorAll("ol")) {
      all(":scope > li", list).forEach((item, at) =>
        item.setAttribute("value", `${list.start + at}`),
      );
    }
  }

  /** The pieces of these parts, less those that are folded away. @param {Element[]} parts */
  piecesOf(parts) {
    /** @param {Element} part @returns {Element[]} */
    const piecesOf = (part) => {
      if (part.matches(`${Stage.HEADS}, .verdict, html:not(.hide-answers) .fold`)) return [];
      if (part.matches(".hide-answers .fold:has([aria-expanded=false]) + .answer")) return [];
      if (!part.matches(Stage.CONTAINERS)) return [part];
      part.classList.add("in-pieces");
      return [...part.children].flatMap(piecesOf);
    };
    return parts.flatMap(piecesOf);
  }

  /** Shows these pieces at the smallest size, and says whether they fit. @param {Element[]} pieces */
  fits(pieces) {
    this.#select(pieces);
    return this.#fitsAt(1);
  }

  /** Shows a slide as large as it can be with no scrolling. @param {Slide} slide */
  show({ topic, pieces, view, showsAnswer, largest }) {
    this.unfold(topic, showsAnswer);
    this.#select(pieces);
    if (view) this.#crop(/** @type {SVGSVGElement} */ (pieces[0].querySelector("svg")), view);
    // A figure or a panel takes its size from the style sheet.
    if (pieces.length === 1 && pieces[0].matches("figure, .panel")) return this.#setScale(1);
    let [fitting, tooLarge] = [1, largest];
    if (this.#fitsAt(largest)) return;
    while (tooLarge - fitting > 0.07) {
      const scale = (fitting + tooLarge) / 2;
      if (this.#fitsAt(scale)) fitting = scale;
      else tooLarge = scale;
    }
    this.#setScale(fitting);
  }

  /** Opens or closes a topic's answer. @param {Topic} topic @param {boolean} isOpen */
  unfold(topic, isOpen) {
    answerOf(topic)?.toggleAttribute("open", isOpen);
  }

  clear() {
    for (const part of this.#shown.splice(0)) part.classList.remove("on-slide");
    this.#uncrop();
  }

  /** @param {Element[]} pieces */
  #select(pieces) {
    this.clear();
    const shown = new Set();
    for (const piece of pieces) {
      for (let part = piece; part !== this.main; part = part.parentElement ?? this.main) {
        shown.add(part);
        if (part.previousElementSibling?.matches(".source")) shown.add(part.previousElementSibling);
      }
    }
    this.#shown = [...shown];
    for (const part of this.#shown) part.classList.add("on-slide");
  }

  /** @param {SVGSVGElement} drawing @param {DOMRect} view */
  #crop(drawing, { y, width, height }) {
    const whole = drawing.getAttribute("viewBox") ?? "";
    drawing.setAttribute("viewBox", `0 ${y} ${width} ${height}`);
    drawing.style.setProperty("--ratio", String(width / height));
    this.#uncrop = () => {
      drawing.setAttribute("viewBox", whole);
      drawing.style.removeProperty("--ratio");
    };
  }

  /** A long line of code wraps only when the type can be no smaller. @param {number} scale */
  #setScale(scale) {
    this.main.style.setProperty("--scale", String(scale));
    this.main.classList.toggle("smallest", scale === 1);
  }

  /** @param {number} scale */
  #fitsAt(scale) {
    this.#setScale(scale);
    const boxes = [
      this.main,
      ...this.#shown.filter((part) => part.matches("code, .table-wrapper")),
    ];
    return (
      this.main.scrollHeight <= this.main.clientHeight &&
      boxes.every((box) => box.scrollWidth <= box.clientWidth)
    );
  }
}

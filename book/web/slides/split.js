// Makes the slides of a topic: as many as it needs on this screen, and one more for an answer.

/* global answerOf */
/* exported slidesOf */

/** @param {Topic} topic @param {Stage} stage @returns {Slide[]} */
function slidesOf(topic, stage) {
  /** How much the type may grow. The parts of a long topic should look alike, so theirs grows less. */
  const LARGEST = { whole: 2, part: 1.3 };

  /** The height of a figure whose words are 18px on a screen of 1280 × 720. */
  const TALLEST_FIGURE = 500;

  /** The most pieces from the start that fit on a slide, or else one. @param {Element[]} pieces */
  function mostThatFit(pieces) {
    let [fitting, tooMany] = [1, Math.min(pieces.length, 64) + 1];
    for (let count = tooMany - 1; count > fitting; count = (fitting + tooMany) >> 1) {
      if (stage.fits(pieces.slice(0, count))) fitting = count;
      else tooMany = count;
    }
    return fitting;
  }

  /**
   * How good it is to end a slide between two pieces: 2 is best, and 0 is a last resort.
   * @param {Element} before
   * @param {Element} after
   */
  function merit(before, after) {
    const block = after.closest("pre, table");
    if (!block?.contains(before)) return 2;
    if (!after.matches(".line")) return 0;
    const [last, next] = [before.textContent ?? "", after.textContent ?? ""];
    // In an output, words after a board usually introduce the next one.
    if (block.querySelector(".language-text")) {
      return /^[a-z]/i.test(next) && !/^[a-z]/i.test(last) ? 2 : Number(!last.trim());
    }
    if (last.trim()) return 0;
    return next.startsWith(" ") ? 1 : 2;
  }

  /** How many pieces the next slide takes. @param {Element[]} pieces */
  function nextLength(pieces) {
    const most = mostThatFit(pieces);
    if (most === pieces.length) return most;
    for (const wanted of [2, 1]) {
      for (let count = most; count > most / 3; count--) {
        if (merit(pieces[count - 1], pieces[count]) === wanted) return count;
      }
    }
    // Equal shares leave no slide with a line or two.
    return Math.ceil(pieces.length / Math.ceil(pieces.length / most));
  }

  /**
   * A tall figure is shown in two halves, if it has an empty strip near its middle to part them.
   * @param {Element[]} pieces
   */
  function viewsOf(pieces) {
    const drawing = pieces.length === 1 ? pieces[0].querySelector("figure svg") : null;
    const [width, height] = ["width", "height"].map((side) => Number(drawing?.getAttribute(side)));
    if (!drawing || !(height > TALLEST_FIGURE)) return [undefined];

    stage.fits(pieces);
    const frame = drawing.getBoundingClientRect();
    const shapes = [...drawing.children].map((shape) => shape.getBoundingClientRect());
    let [bottom, widest, middle] = [frame.top, 0, 0];
    for (const shape of shapes.sort((a, b) => a.top - b.top)) {
      const share = ((bottom + shape.top) / 2 - frame.top) / frame.height;
      const gap = shape.top - bottom;
      if (Math.abs(share - 0.5) < 0.2 && gap > widest) [widest, middle] = [gap, share * height];
      bottom = Math.max(bottom, shape.bottom);
    }
    if (widest === 0) return [undefined];
    return [new DOMRect(0, 0, width, middle), new DOMRect(0, middle, width, height - middle)];
  }

  /** @param {Element[]} pieces @param {boolean} showsAnswer */
  function split(pieces, showsAnswer) {
    stage.unfold(topic, showsAnswer);
    const parts = [];
    while (pieces.length > 0) parts.push(pieces.splice(0, nextLength(pieces)));
    const largest = parts.length > 1 ? LARGEST.part : LARGEST.whole;
    const slides = parts.flatMap((pieces) =>
      viewsOf(pieces).map((view) => ({ topic, pieces, view, showsAnswer, largest })),
    );
    stage.unfold(topic, false);
    return slides;
  }

  if (topic.shown[0].matches(".steps")) {
    return stage.piecesOf(topic.shown).flatMap((step) => split([step], false));
  }

  const answer = answerOf(topic);
  if (!answer) return split(stage.piecesOf(topic.shown), false);

  const pieces = stage.piecesOf(topic.shown);
  const question = pieces.filter((piece) => !answer.contains(piece));
  // A quiz marks its right choice, so its question is worth a second look even with no answer.
  const isWorthShowing = (/** @type {Element} */ piece) =>
    answer.contains(piece) || piece.matches(".asked");
  return [
    ...split(answer.closest(".question") ? question : [...question, answer], false),
    ...split(pieces, true).filter((slide) => slide.pieces.some(isWorthShowing)),
  ];
}

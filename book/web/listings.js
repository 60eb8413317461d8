// Gives each line of a listing an element of its own, so that it can be folded away or left for
// the next slide.

/* global all, make */

(() => {
  /**
   * The nodes of each line. A highlighted string that spans two lines becomes two elements.
   * @param {Node} node
   * @returns {(Node | string)[][]}
   */
  function linesOf(node) {
    if (node instanceof Text) return node.data.split("\n").map((text) => [text]);
    /** @type {(Node | string)[][]} */
    const lines = [[]];
    for (const child of node.childNodes) {
      const [first, ...others] = linesOf(child).map((pieces) => inCopyOf(child, pieces));
      lines[lines.length - 1].push(...first);
      lines.push(...others);
    }
    return lines;
  }

  /** @param {Node} node @param {(Node | string)[]} pieces */
  function inCopyOf(node, pieces) {
    if (!(node instanceof Element)) return pieces;
    const copy = /** @type {Element} */ (node.cloneNode());
    copy.append(...pieces);
    return [copy];
  }

  for (const code of all("main pre > code")) {
    const texts = (code.textContent ?? "").replace(/\n$/, "").split("\n");
    const lines = linesOf(code).slice(0, texts.length);
    code.replaceChildren(
      ...lines.map((line) => make("span", { className: "line" }, ...line, "\n")),
    );
    code.style.setProperty("--columns", String(Math.max(...texts.map((text) => text.length))));
  }
})();

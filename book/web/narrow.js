// Tells narrow.css which figures and tables are too wide for the screen.

/* global all, make */

(() => {
  for (const figure of all("main figure")) {
    const drawing = /** @type {SVGSVGElement} */ (figure.querySelector("svg"));
    const { width, height } = drawing.viewBox.baseVal;
    figure.style.setProperty("--width", `${width}px`);
    figure.style.setProperty("--ratio", String(width / height));
    figure.classList.toggle("tall", width / height < 1.5);
    // The drawing scrolls in this box, and its caption stays where it is.
    figure.prepend(make("div", { className: "drawing" }, drawing));
  }

  for (const table of all("main table")) {
    const labels = all("th", table).map((cell) => cell.textContent ?? "");
    for (const row of all("tbody tr", table)) {
      all("td", row).forEach((cell, column) => (cell.dataset.label = labels[column]));
    }
  }

  /** @param {ParentNode} within */
  function markWideBoxes(within) {
    const boxes = all(".drawing, .table-wrapper", within);
    for (const box of boxes) box.classList.remove("too-wide");
    const wide = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1);
    for (const box of wide) box.classList.add("too-wide");
  }

  addEventListener("load", () => document.fonts.ready.then(() => markWideBoxes(document)));
  addEventListener("resize", () => markWideBoxes(document));
  for (const answer of all("main details")) answer.ontoggle = () => markWideBoxes(answer);
})();

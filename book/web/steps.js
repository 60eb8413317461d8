// Shows one step at a time of a figure that goes through a program, and marks that step's line.

/* global all, make */

(() => {
  /** @type {Record<string, number | undefined>} */
  const KEYS = { ArrowLeft: -1, ArrowRight: 1 };

  for (const steps of all("main .steps")) {
    const figures = all("figure", steps);
    const lines = all(".line", steps);
    let current = 0;

    const back = make("button", { onclick: () => show(current - 1) }, "← Back");
    const next = make("button", { onclick: () => show(current + 1) }, "Next →");
    const counter = make("span", { ariaLive: "polite" });
    const controls = make("div", { className: "slide-controls" }, back, counter, next);

    /** @param {number} index */
    const show = (index) => {
      if (!figures[index]) return;
      current = index;
      const line = lines[Number(figures[index].dataset.line) - 1];
      for (const part of [...figures, ...lines]) {
        part.classList.toggle("current", part === figures[index] || part === line);
      }
      counter.textContent = `Step ${index + 1} of ${figures.length}`;
      // A button that is really disabled would lose the keyboard's focus.
      back.ariaDisabled = String(index === 0);
      next.ariaDisabled = String(index === figures.length - 1);
    };

    controls.onkeydown = (event) => {
      const by = KEYS[event.key];
      if (!by || event.altKey || event.metaKey) return;
      // The book would turn its page.
      event.stopPropagation();
      show(current + by);
    };
    figures.forEach((figure, index) => figure.addEventListener("slideshown", () => show(index)));
    figures[0].before(controls);
    show(0);
  }
})();

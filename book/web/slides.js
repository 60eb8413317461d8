// Shows a page as slides. Nothing is copied or moved, so the panels go on playing: each listing,
// figure or table is shown alone in its turn, and the prose around it becomes the leader's notes.

(() => {
  /** @typedef {{ title: string, shown: Element[], prose: Element[], leader?: HTMLElement }} Slide */

  const SLIDE_CONTENT = "figure, pre, .table-wrapper, .panel, .task, details";

  /** In these sections the prose asks the question, so the room must see it too. */
  const QUESTIONS = /^(Predict|Going further)$/;

  const page = document.documentElement;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));

  /** @param {string} tag @param {string} className @param {(Node | string)[]} children */
  function make(tag, className, ...children) {
    const node = Object.assign(document.createElement(tag), { className });
    node.append(...children);
    return node;
  }

  /** @param {string} label @param {() => void} onclick */
  function button(label, onclick) {
    return Object.assign(make("button", "", label), { onclick });
  }

  /** The slides of one heading. @param {Element[]} section @returns {Slide[]} */
  function slidesOf([heading, ...parts]) {
    const title = heading.textContent ?? "";
    const leader = /** @type {HTMLElement | undefined} */ (
      parts.find((part) => part.matches(".leader"))
    );
    /** @type {Slide[]} */
    const slides = [{ title, leader, shown: [], prose: [] }];
    let isFull = false;
    for (const part of parts.filter((part) => part !== leader)) {
      const isCommand = part.querySelector(":scope > .language-sh") !== null;
      const isShown = QUESTIONS.test(title) || part.matches(`${SLIDE_CONTENT}, .source`);
      if (isShown && isFull && !isCommand) {
        slides.push({ title, leader, shown: [], prose: [] });
        isFull = false;
      }
      slides[slides.length - 1][isShown ? "shown" : "prose"].push(part);
      isFull ||= part.matches(QUESTIONS.test(title) ? "details" : SLIDE_CONTENT);
    }
    if (slides[0].shown.length === 0) slides[0].shown = slides[0].prose.splice(0);
    return slides;
  }

  /** @returns {Slide[]} */
  function buildSlides() {
    /** @type {Element[][]} */
    const sections = [];
    for (const part of main.children) {
      if (part.matches("h1, h2, h3")) sections.push([]);
      sections.at(-1)?.push(part);
    }
    return sections.flatMap(slidesOf).filter((slide) => slide.shown.length > 0);
  }

  /** @param {Slide[]} some */
  function minutes(some) {
    const leaders = [...new Set(some.map((slide) => slide.leader))];
    return leaders.reduce((sum, leader) => sum + Number(leader?.dataset.minutes ?? 0), 0);
  }

  const slides = buildSlides();
  let current = 0;
  const title = make("div", "slide-title");
  const notes = make("div", "slide-notes");
  const counter = make("span", "slide-counter");
  const buttons = [
    button("← Back", () => step(-1)),
    button("Next →", () => step(1)),
    button("Notes (N)", toggleNotes),
    button("Close (P)", close),
  ];
  main.before(title);
  main.after(notes, make("div", "slide-bar", counter, ...buttons));

  function isOn() {
    return page.classList.contains("slides");
  }

  /** @param {number} index */
  function show(index) {
    current = Math.max(0, Math.min(index, slides.length - 1));
    const slide = slides[current];
    page.classList.add("slides");
    for (const part of main.children) part.classList.toggle("on-slide", slide.shown.includes(part));

    title.textContent = slide.title;
    counter.textContent = `${current + 1} / ${slides.length}`;
    notes.replaceChildren(...slide.prose.map((part) => part.cloneNode(true)));
    if (slide.leader) {
      const clock = `Be done by minute ${minutes(slides.slice(0, current + 1))} of ${minutes(slides)}.`;
      const time = make("strong", "", `This section: ${minutes([slide])} min. ${clock} `);
      notes.prepend(make("p", "", time, slide.leader.textContent ?? ""));
    }
    history.replaceState(null, "", `#slide-${current + 1}`);
    fit();
  }

  /** Makes the slide as large as it can be with no scrolling. */
  function fit() {
    if (!isOn()) return;
    const boxes = [main, ...main.querySelectorAll(".on-slide code, .on-slide.table-wrapper")];
    const drawings = [...main.querySelectorAll("figure.on-slide svg")];
    /** @param {number} zoom */
    const isTooLarge = (zoom) =>
      main.scrollHeight > main.clientHeight ||
      boxes.some((box) => box.checkVisibility() && box.scrollWidth > box.clientWidth + 1) ||
      drawings.some((svg) => Number(svg.getAttribute("width")) * zoom > main.clientWidth);
    // A thirtieth of the width is as large as type need ever be.
    for (let tenths = Math.max(10, Math.floor(innerWidth / 48)); tenths >= 10; tenths--) {
      main.style.setProperty("--zoom", String(tenths / 10));
      if (!isTooLarge(tenths / 10)) break;
    }
    main.scrollTop = 0;
  }

  /** @param {number} by */
  function step(by) {
    const next = document.querySelector("a.nav-chapters.next");
    if (current + by === slides.length && next)
      location.href = `${next.getAttribute("href")}#slide-1`;
    else show(current + by);
  }

  function toggleNotes() {
    page.classList.toggle("with-notes");
    fit();
  }

  /** Starts with what the reader is looking at. */
  function open() {
    const isInView = (/** @type {Element} */ part) => part.getBoundingClientRect().bottom > 60;
    show(slides.findIndex((slide) => slide.shown.some(isInView)));
  }

  function close() {
    page.classList.remove("slides");
    history.replaceState(null, "", location.pathname);
    slides[current].shown[0].scrollIntoView({ block: "center" });
  }

  /** @type {Record<string, () => void>} */
  const KEYS = {
    ArrowRight: () => step(1),
    PageDown: () => step(1),
    ArrowLeft: () => step(-1),
    PageUp: () => step(-1),
    n: toggleNotes,
    p: close,
    Escape: close,
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const isTyping = /** @type {Element} */ (event.target).matches("input, canvas");
    // A presenter's clicker sends the Page keys, and must work even in the middle of a game.
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      (isTyping && !event.key.startsWith("Page"))
    )
      return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action = isOn() ? KEYS[key] : key === "p" && open;
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  if (slides.length === 0) return;
  // These listen first, since the book turns its pages with the same keys.
  addEventListener("keydown", onKey, true);
  addEventListener("resize", fit);
  main.addEventListener("toggle", fit, true);
  main.addEventListener("panelstart", fit);

  const opener = Object.assign(button("Slides", open), {
    className: "icon-button",
    title: "Slides (P)",
  });
  document.querySelector(".right-buttons")?.prepend(opener);
  const wanted = /^#slide-(\d+)$/.exec(location.hash);
  if (wanted) addEventListener("load", () => show(Number(wanted[1]) - 1));
})();

// Runs a page as slides: the keys, the buttons, the address, and the link to the presenter's window.

/* global IS_PRESENTER, STEP_KEYS, Stage, all, isFromBook, make, notesFor, one, outline, slidesOf */

(() => {
  const page = document.documentElement;
  const main = one("main");
  const topics = outline(main);
  const isWholeBook = all("h1", main).length > 1;
  if (IS_PRESENTER || isWholeBook || topics.length === 0) return;

  const stage = new Stage(main);
  /** The slides for this screen. There are none while the page is a page. @type {Slide[]} */
  let slides = [];
  let current = 0;
  /** The slide that was closed last, and where that left the page. */
  let closed = /** @type {{ slide: Slide, top: number } | undefined} */ (undefined);
  /** @type {Window | null} */
  let presenter = null;

  const title = make("div", { className: "slide-title" });
  const counter = make("span", { className: "slide-counter" });
  const problem = make("p", { className: "slide-problem", role: "alert" });
  const controls = make(
    "div",
    { className: "slide-controls" },
    make("button", { ariaLabel: "Back", onclick: () => step(-1) }, "←"),
    counter,
    make("button", { ariaLabel: "Next", onclick: () => step(1) }, "→"),
    make("button", { title: "Notes (N)", onclick: openPresenter }, "Notes"),
    make("button", { title: "Close (P)", onclick: close }, "Close"),
  );
  main.before(make("header", { className: "slide-bar" }, title, controls, problem));

  const isOn = () => slides.length > 0;

  function layOut() {
    page.classList.add("slides");
    slides = topics.flatMap((topic) => slidesOf(topic, stage));
  }

  /** @param {number} index */
  function show(index) {
    current = Math.max(0, Math.min(index, slides.length - 1));
    title.textContent = slides[current].topic.title;
    counter.textContent = `${current + 1} / ${slides.length}`;
    problem.textContent = "";
    stage.show(slides[current]);
    slides[current].pieces[0].dispatchEvent(new Event("slideshown", { bubbles: true }));
    // A game that has left the screen must not keep the keyboard.
    if (!one(":focus")?.closest("main > .on-slide, .slide-bar")) one(":focus")?.blur();
    sendNotes();
    history.replaceState(null, "", `#slide-${current + 1}`);
  }

  /** Splits the topics afresh, and stays in the same place. */
  function refit() {
    if (!isOn()) return;
    const focused = one(":focus");
    returnTo(slides[current], focused?.closest(".fold") ?? slides[current].pieces[0]);
    focused?.focus();
  }

  /** Lays the slides out, and shows what is now this one. @param {Slide} old @param {Element} piece */
  function returnTo({ topic, showsAnswer, view }, piece) {
    layOut();
    const same = slides.filter(
      (slide) => slide.topic === topic && slide.showsAnswer === showsAnswer,
    );
    const holding = same.filter((slide) => slide.pieces.includes(piece));
    // The lower half of a figure has the same piece as the upper.
    show(slides.indexOf(holding.at(view?.y ? -1 : 0) ?? same[0]));
  }

  /** @param {number} by */
  function step(by) {
    if (slides[current + by]) return show(current + by);
    const link = document.querySelector(`a.nav-chapters.${by > 0 ? "next" : "previous"}`);
    if (link) location.href = `${link.getAttribute("href")}#slide-${by > 0 ? 1 : "last"}`;
  }

  const topOf = (/** @type {Slide} */ { topic }) => topic.shown[0].getBoundingClientRect().top;

  /** Goes on where the slides were closed, or, after some scrolling, with what is in view. */
  function open() {
    if (closed && Math.abs(topOf(closed.slide) - closed.top) < innerHeight / 4) {
      return returnTo(closed.slide, closed.slide.pieces[0]);
    }
    const isInView = (/** @type {Element} */ part) => part.getBoundingClientRect().bottom > 60;
    const topic = topics.find(({ shown }) => shown.some(isInView)) ?? topics.at(-1);
    layOut();
    show(slides.findIndex((slide) => slide.topic === topic));
  }

  function close() {
    const slide = slides[current];
    slides = [];
    stage.clear();
    page.classList.remove("slides");
    // The page has its own width again, which narrow.js must know.
    dispatchEvent(new Event("resize"));
    history.replaceState(null, "", location.pathname);
    slide.topic.shown[0].scrollIntoView({ block: "center" });
    closed = { slide, top: topOf(slide) };
    sendNotes();
  }

  function followAddress() {
    const wanted = /^#slide-(\d+|last)$/.exec(location.hash)?.[1];
    if (!wanted) return;
    layOut();
    show(wanted === "last" ? Infinity : Number(wanted) - 1);
  }

  function openPresenter() {
    if (presenter && !presenter.closed) return presenter.focus();
    presenter = window.open("?presenter", "_blank", "popup,width=720,height=640");
    if (!presenter) problem.textContent = "The notes need a window. Allow pop-ups for this page.";
  }

  function sendNotes() {
    // A page from the disk has no origin to name.
    const origin = location.protocol === "file:" ? "*" : location.origin;
    presenter?.postMessage({ notes: isOn() ? notesFor(slides, current) : null }, origin);
  }

  /** @param {MessageEvent} message */
  function onMessage(message) {
    if (!isFromBook(message) || ![-1, 0, 1].includes(message.data?.step)) return;
    presenter = /** @type {Window} */ (message.source);
    if (isOn() && message.data.step !== 0) step(message.data.step);
    else if (isOn() || !location.hash.startsWith("#slide-")) sendNotes();
  }

  const RUNNING_GAME = ".panel.on-slide :is(canvas, .entry input)";

  /** Gives the keyboard to the slide's game, if it has one, and starts that if need be. */
  function playGame() {
    if (one(RUNNING_GAME)) one(RUNNING_GAME).focus();
    else one(".panel.on-slide button")?.click();
  }

  /** @type {Record<string, (() => void) | undefined>} */
  const COMMANDS = {
    Enter: playGame,
    Home: () => show(0),
    End: () => show(Infinity),
    n: openPresenter,
    p: close,
    Escape: close,
  };

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const target = /** @type {Element} */ (event.target);
    // A clicker sends the Page keys, and must work even in the middle of a game.
    if (target.closest(".panel, .workbench, input, dialog") && !(isOn() && key.startsWith("Page")))
      return;
    if (!isOn() && key !== "p") return;

    // The book turns its pages and opens its search with keys too. It gets none during the slides.
    event.stopPropagation();
    const by = STEP_KEYS[key];
    // A letter or a digit is meant for a game that has begun. It is typed where the focus goes.
    if (one(RUNNING_GAME) && /^\S$/.test(key)) return playGame();
    if (key === "Enter" && target.closest("button, summary, a")) return;
    const action = !isOn() ? open : by ? () => step(by) : COMMANDS[key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  /**
   * A click on "Answer", or on a choice, goes to the answer's slide, or back to the question's.
   * @param {Event} event
   */
  function onClick(event) {
    if (!isOn() || !(/** @type {Element} */ (event.target).closest("summary, .choice"))) return;
    event.preventDefault();
    const { topic, showsAnswer } = slides[current];
    const answer = slides.findIndex((slide) => slide.topic === topic && slide.showsAnswer);
    show(showsAnswer ? answer - 1 : answer);
  }

  addEventListener("keydown", onKey, true);
  addEventListener("message", onMessage);
  addEventListener("resize", refit);
  addEventListener("foldtoggle", refit);
  addEventListener("beforeprint", () => isOn() && close());
  addEventListener("hashchange", followAddress);
  addEventListener("load", () => document.fonts.ready.then(followAddress));
  document.fonts.addEventListener("loadingdone", refit);
  main.addEventListener("click", onClick);

  const opener = { className: "icon-button", title: "Slides (P)", onclick: open };
  one(".right-buttons").prepend(make("button", opener, "Slides"));
})();

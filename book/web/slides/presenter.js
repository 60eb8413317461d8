// The presenter's window, which is any page with `?presenter` in its address.
//
// It talks to the slides by messages, since pages that are opened from the disk may share nothing
// else. The slides forget it whenever they turn to another page, so it keeps asking for the notes.

/* global make */
/* exported IS_PRESENTER, STEP_KEYS, isFromBook */

const IS_PRESENTER = location.search === "?presenter";

/** How far each key moves through the slides. @type {Record<string, number | undefined>} */
const STEP_KEYS = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

/** @param {MessageEvent} message */
function isFromBook({ origin }) {
  return origin === location.origin || (location.protocol === "file:" && origin === "null");
}

(() => {
  if (!IS_PRESENTER) return;

  const POLL_INTERVAL = 250;

  /** When each page was first shown. @type {Map<string, number>} */
  const starts = new Map();
  /** @type {Notes | null} */
  let notes = null;

  const elapsed = make("strong", { role: "timer" });
  const clock = make("span", { className: "clock" });
  const view = make("article", {});

  /** @param {number} step */
  const send = (step) => opener?.postMessage({ step }, "*");

  /** @param {Paragraph} pieces */
  function paragraph(pieces) {
    return make(
      "p",
      {},
      ...pieces.map(({ text, isCode }) => (isCode ? make("code", {}, text) : text)),
    );
  }

  function showNotes() {
    if (!notes) {
      view.replaceChildren(make("p", {}, "The slides are closed. Press P and then N in the book."));
      return;
    }
    const { page, title, counter, next, advice, nextAdvice, minutes, prose, answer } = notes;
    const plan = `This section: ${minutes.section} min. Be done by minute ${minutes.due} of ${minutes.page}.`;
    view.replaceChildren(
      make("p", {}, `${page} · slide ${counter} · Next: ${next}`),
      make("h1", {}, title),
      ...(advice
        ? [make("p", { className: "advice" }, make("strong", {}, plan), " ", advice)]
        : []),
      ...prose.map(paragraph),
      ...(answer.length > 0 ? [make("h2", {}, "Answer"), ...answer.map(paragraph)] : []),
      ...(nextAdvice ? [make("h2", {}, `Next: ${next}`), make("p", {}, nextAdvice)] : []),
    );
    scrollTo(0, 0);
  }

  function showTime() {
    clock.textContent = new Date().toLocaleTimeString([], { timeStyle: "short" });
    if (!notes) return;
    const seconds = Math.floor((Date.now() - (starts.get(notes.page) ?? 0)) / 1000);
    elapsed.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    elapsed.classList.toggle("late", notes.minutes.due > 0 && seconds > notes.minutes.due * 60);
  }

  function restart() {
    if (notes) starts.set(notes.page, Date.now());
    showTime();
  }

  /** @param {Notes | null} latest */
  function receive(latest) {
    if (JSON.stringify(latest) === JSON.stringify(notes)) return;
    notes = latest;
    if (notes && !starts.has(notes.page)) restart();
    showNotes();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    event.stopImmediatePropagation();
    const step = STEP_KEYS[event.key];
    if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    send(step);
  }

  const bar = make(
    "header",
    { className: "slide-controls" },
    elapsed,
    make("button", { onclick: restart }, "Restart"),
    clock,
    make("button", { onclick: () => send(-1) }, "← Back"),
    make("button", { onclick: () => send(1) }, "Next →"),
  );
  document.title = "Leader's notes";
  document.documentElement.classList.add("presenter");
  document.body.append(make("div", { className: "notes" }, bar, view));
  showNotes();

  addEventListener("keydown", onKey, true);
  addEventListener("message", (message) => {
    if (message.source === opener && isFromBook(message)) receive(message.data.notes);
  });
  setInterval(() => {
    if (!opener || opener.closed) receive(null);
    send(0);
    showTime();
  }, POLL_INTERVAL);
})();

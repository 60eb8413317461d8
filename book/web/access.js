// Links that take a keyboard past the table of contents, and a word for a browser that is too old.

/* global make, one */

(() => {
  const main = one("main");
  main.tabIndex = -1;

  /** @param {string} label @param {() => HTMLElement | null} target */
  const link = (label, target) => make("button", { onclick: () => target()?.focus() }, label);
  const game = () => one(".panel :is(canvas, .entry input)") ?? one(".panel button");
  const links = make(
    "nav",
    { className: "skip-links", ariaLabel: "Skip" },
    link("Skip to the text", () => main),
    one(".panel") && location.protocol !== "file:" ? link("Skip to the game", game) : "",
  );
  document.body.prepend(links);

  function isRecentBrowser() {
    try {
      new RegExp("(?<=lookbehind)");
      new OffscreenCanvas(1, 1);
      return CSS.supports("selector(:has(a))") && CSS.supports("height: 1lh");
    } catch {
      return false;
    }
  }

  if (isRecentBrowser()) return;
  const needs =
    "This browser is too old for the games, the slides and the search. " +
    "They need Safari 16.4, Firefox 121, Chrome 109, or a later one.";
  main.prepend(make("p", { className: "old-browser", role: "note" }, needs));
})();

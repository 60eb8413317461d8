// On the page that a search result leads to, marks what was looked for and brings it into view.

/* global Query, all, make, one */

(() => {
  const query = new Query(new URLSearchParams(location.search).get("highlight") ?? "");
  const heading = all("main [id]").find(({ id }) => `#${encodeURI(id)}` === location.hash);
  if (!query.text || !heading) return;

  const walker = document.createTreeWalker(one("main"), NodeFilter.SHOW_TEXT);
  walker.currentNode = heading;
  const texts = [];
  while (walker.nextNode()) {
    const parent = /** @type {Element} */ (walker.currentNode.parentElement);
    if (parent.closest("h1, h2, h3") && !heading.contains(parent)) break;
    if (parent.closest("svg, script, .leader") || (query.isCode && !parent.closest("code")))
      continue;
    texts.push(/** @type {Text} */ (walker.currentNode));
  }
  for (const text of texts) {
    text.replaceWith(...query.mark(text.data, (match) => make("mark", {}, match)));
  }

  addEventListener("load", () => {
    const marks = all("mark").filter((mark) => mark.offsetHeight > 0 && !mark.closest("details"));
    const isRowName = (/** @type {Element} */ mark) =>
      query.alone.test(mark.closest("td:first-child")?.textContent ?? "");
    const best = marks.find(isRowName) ?? marks[0];
    if (best?.getBoundingClientRect().bottom > innerHeight)
      best.scrollIntoView({ block: "center" });
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") for (const mark of all("mark")) mark.replaceWith(...mark.childNodes);
  });
})();

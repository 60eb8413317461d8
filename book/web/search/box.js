// The search box: its keys, its address, and the list of what it finds.

/* global Query, all, make, one */

(() => {
  const MAX_RESULTS = 30;

  /** How many characters a result quotes on each side of the match. */
  const CONTEXT = 90;

  const wrapper = one("#mdbook-search-wrapper");
  const toggle = one("#mdbook-search-toggle");
  const field = /** @type {HTMLInputElement} */ (one("#mdbook-searchbar"));
  const header = one("#mdbook-searchresults-header");
  const list = one("#mdbook-searchresults");

  /** @type {Promise<Section[]> | undefined} */
  let index;

  /** The index is large, so it is loaded at the first search. */
  function loadIndex() {
    return (index ??= new Promise((resolve, reject) => {
      const onload = () => resolve(Reflect.get(window, "searchIndex"));
      document.head.append(make("script", { src: "searchindex.js", onload, onerror: reject }));
    }));
  }

  /** The words around the best match, which is never in an answer. @param {Section} section @param {Query} query */
  function quote({ prose, listings }, query) {
    const lines = (query.isCode ? `${listings}${prose}` : `${prose}${listings}`).split("\n");
    const patterns = [query.whole, query.part, ...query.words().map((word) => word.part)];
    for (const pattern of patterns) {
      const matching = lines.filter((line) => line.search(pattern) >= 0);
      // A row that starts with the word, as in the glossary, is about it.
      const line = matching.find((line) => line.search(pattern) === 0) ?? matching[0];
      if (!line) continue;
      const at = line.search(pattern);
      const [before, after] = [line.slice(0, at), line.slice(at)];
      return (
        (before.length > CONTEXT ? before.slice(-CONTEXT).replace(/^\S*/, "…") : before) +
        (after.length > CONTEXT ? after.slice(0, CONTEXT).replace(/\S*$/, "…") : after)
      );
    }
    return "";
  }

  /** @param {Section} section @param {Query} query */
  function result(section, query) {
    const { url, page, heading } = section;
    const href = url.replace("#", `?${new URLSearchParams({ highlight: query.text })}#`);
    const teaser = query.mark(quote(section, query), (match) => make("em", {}, match));
    return make(
      "li",
      {},
      make("a", { href }, heading === page ? page : `${page} » ${heading}`),
      make("span", { className: "teaser" }, ...teaser),
    );
  }

  async function search() {
    const sections = await loadIndex().catch(() => (index = undefined));
    const query = new Query(field.value);
    const found = query.find(sections ?? []);
    list.replaceChildren(...found.slice(0, MAX_RESULTS).map((section) => result(section, query)));
    header.textContent = sections
      ? `${count(found.length)} for “${query.text}”`
      : "The search could not load its index. Type again to retry.";
    one("#mdbook-searchresults-outer").classList.toggle("hidden", !query.text);
  }

  /** @param {number} found */
  function count(found) {
    if (found > MAX_RESULTS) return `The best ${MAX_RESULTS} of ${found} results`;
    return ["No results", "1 result"][found] ?? `${found} results`;
  }

  /** The address holds the search, so that Back returns to its results. @param {string} text */
  function remember(text) {
    const query = text && `?${new URLSearchParams({ search: text })}`;
    history.replaceState(null, "", location.pathname + query);
  }

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    wrapper.classList.toggle("hidden", !isOpen);
    toggle.ariaExpanded = String(isOpen);
    if (isOpen) {
      scrollTo(0, 0);
      field.focus();
      field.select();
      search();
    } else {
      one(":focus")?.blur();
      remember("");
    }
  }

  toggle.onclick = () => setOpen(toggle.ariaExpanded === "false");
  header.role = "status";
  field.autocapitalize = "none";
  field.spellcheck = false;
  field.oninput = () => search().then(() => remember(field.value));
  one("#mdbook-searchbar-outer").onsubmit = (event) => {
    event.preventDefault();
    search().then(() => all("a", list)[0]?.click());
  };

  wrapper.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") setOpen(false);
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    const stops = [field, ...all("a", list)];
    stops[stops.indexOf(one(":focus")) + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  };

  document.addEventListener("keydown", (event) => {
    const isTyping = /** @type {Element} */ (event.target).closest("input, .panel");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key !== "s" && event.key !== "/") return;
    event.preventDefault();
    setOpen(true);
  });

  field.value = new URLSearchParams(location.search).get("search") ?? "";
  if (field.value) setOpen(true);
})();

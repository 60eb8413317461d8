// The switch that hides the lab answers. The preprocessor says which lines of a listing they are,
// and theme/head.hbs recalls the switch before the page is painted.

(() => {
  const STORAGE_KEY = "gridquest-hide-answers";

  const page = document.documentElement;

  /**
   * Where a line starts in highlighted code. The line after the last starts at the code's end.
   * @param {Element} code
   * @param {number} line From 1.
   * @returns {[Node, number]}
   */
  function startOfLine(code, line) {
    if (line === 1) return [code, 0];
    const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
    let current = 1;
    while (texts.nextNode()) {
      for (const newline of (texts.currentNode.nodeValue ?? "").matchAll(/\n/g)) {
        if (++current === line) return [texts.currentNode, newline.index + 1];
      }
    }
    return [code, code.childNodes.length];
  }

  /** Puts these lines behind a button. @param {Element} code @param {number[]} lines */
  function fold(code, [first, last]) {
    const range = new Range();
    range.setStart(...startOfLine(code, first));
    range.setEnd(...startOfLine(code, last + 1));
    const answer = Object.assign(document.createElement("span"), { className: "answer" });
    answer.append(range.extractContents());

    // The style sheet draws the label, so that it is not copied with the code.
    const button = document.createElement("button");
    button.ariaLabel = `Lab answer (${first === last ? "1 line" : `${last - first + 1} lines`})`;
    button.ariaExpanded = "false";
    button.style.marginLeft = `${answer.textContent?.search(/[^ ]/)}ch`;
    button.onclick = () => {
      button.ariaExpanded = String(button.ariaExpanded === "false");
      // A slide fits itself again on this event, as it does for a `details`.
      button.dispatchEvent(new Event("toggle"));
    };
    const row = Object.assign(document.createElement("span"), { className: "fold" });
    row.append(button);
    range.insertNode(answer);
    answer.before(row);
  }

  for (const source of document.querySelectorAll(".source[data-answers]")) {
    const code = /** @type {Element} */ (source.nextElementSibling?.querySelector("code"));
    for (const lines of source.getAttribute("data-answers")?.split(" ") ?? []) {
      fold(code, lines.split("-").map(Number));
    }
  }

  const toggle = Object.assign(document.createElement("button"), {
    className: "icon-button answers-switch",
    textContent: "Hide lab answers",
    role: "switch",
    ariaChecked: String(page.classList.contains("hide-answers")),
  });
  document.querySelector(".right-buttons")?.prepend(toggle);

  /** @param {boolean} isOn */
  function setSwitch(isOn) {
    page.classList.toggle("hide-answers", isOn);
    toggle.ariaChecked = String(isOn);
    for (const button of document.querySelectorAll(".fold button")) button.ariaExpanded = "false";
  }

  toggle.onclick = () => {
    setSwitch(toggle.ariaChecked === "false");
    try {
      localStorage.setItem(STORAGE_KEY, String(toggle.ariaChecked));
    } catch {
      // Where storage is refused, the switch holds for this page alone.
    }
  };

  // The book may be open in other tabs too.
  addEventListener("storage", ({ key, newValue }) => {
    if (key === STORAGE_KEY) setSwitch(newValue === "true");
  });
})();

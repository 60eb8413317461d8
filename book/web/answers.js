// The switch that hides the lab answers. The preprocessor says which lines of a listing they are,
// and theme/head.hbs recalls the switch before the page is painted.

/* global all, make, one */

(() => {
  const STORAGE_KEY = "gridquest-hide-answers";

  const page = document.documentElement;

  /** Puts these lines behind a button. @param {Element[]} lines */
  function fold(lines) {
    // The style sheet draws the label, so that it is not copied with the code.
    const button = make("button", {
      ariaLabel: `Lab answer (${lines.length === 1 ? "1 line" : `${lines.length} lines`})`,
      ariaExpanded: "false",
    });
    button.style.marginLeft = `${lines[0].textContent?.search(/[^ ]/)}ch`;
    button.onclick = () => {
      button.ariaExpanded = String(button.ariaExpanded === "false");
      button.dispatchEvent(new Event("foldtoggle", { bubbles: true }));
    };
    const answer = make("span", { className: "answer" });
    lines[0].before(make("span", { className: "fold" }, button), answer);
    answer.append(...lines);
  }

  for (const source of all(".source[data-answers]")) {
    const lines = all(".line", /** @type {Element} */ (source.nextElementSibling));
    for (const range of source.dataset.answers?.split(" ") ?? []) {
      const [first, last] = range.split("-").map(Number);
      fold(lines.slice(first - 1, last));
    }
  }

  const toggle = make("button", {
    className: "icon-button answers-switch",
    textContent: "Hide lab answers",
    role: "switch",
    ariaChecked: String(page.classList.contains("hide-answers")),
  });
  one(".right-buttons").prepend(toggle);

  /** @param {boolean} isOn */
  function setSwitch(isOn) {
    page.classList.toggle("hide-answers", isOn);
    toggle.ariaChecked = String(isOn);
    for (const button of all(".fold button")) button.ariaExpanded = "false";
    page.dispatchEvent(new Event("foldtoggle", { bubbles: true }));
  }

  toggle.onclick = () => {
    setSwitch(toggle.ariaChecked === "false");
    try {
      localStorage.setItem(STORAGE_KEY, String(toggle.ariaChecked));
    } catch {
      // Where storage is refused, the switch holds for this page alone.
    }
  };

  function recallSwitch() {
    try {
      const isOn = localStorage.getItem(STORAGE_KEY) === "true";
      if (String(isOn) !== toggle.ariaChecked) setSwitch(isOn);
    } catch {
      return;
    }
  }

  // Another tab may turn the switch, or another page while this one waits for the Back button.
  addEventListener("storage", recallSwitch);
  addEventListener("pageshow", recallSwitch);
})();

// The printer's button asks what to print, and the answers unfold for as long as it takes.

/* global all, make, one */

(() => {
  const page = document.documentElement;
  const asked = new URLSearchParams(location.search);
  const isSwitchedOn = () => one(".answers-switch").ariaChecked === "true";

  /** Which answers the reader chose to print. */
  let choice = asked.has("questions")
    ? { questions: asked.get("questions") === "true", lab: asked.get("lab") === "true" }
    : { questions: true, lab: true };
  /** A choice overrules the switch that hides the lab answers, but for one print only. */
  let isJustChosen = asked.has("questions");
  const wanted = () =>
    isSwitchedOn() && !isJustChosen ? { questions: false, lab: false } : choice;

  /** @type {HTMLElement[]} */
  const unfolded = [];
  addEventListener("beforeprint", () => {
    page.classList.toggle("print-no-answers", !wanted().questions);
    page.classList.toggle("hide-answers", !wanted().lab);
    unfolded.push(...all("main details:not([open])"));
    for (const answer of unfolded) answer.toggleAttribute("open", true);
  });
  addEventListener("afterprint", () => {
    isJustChosen = false;
    page.classList.toggle("hide-answers", isSwitchedOn());
    for (const answer of unfolded.splice(0)) answer.toggleAttribute("open", false);
  });

  const questions = make("input", { type: "checkbox" });
  const lab = make("input", { type: "checkbox" });
  const link = /** @type {HTMLAnchorElement} */ (one("#print-button").closest("a"));

  function printPage() {
    choice = { questions: questions.checked, lab: lab.checked };
    isJustChosen = true;
    dialog.close();
    print();
  }

  function printBook() {
    location.href = `${link.href}?questions=${questions.checked}&lab=${lab.checked}`;
  }

  const dialog = make(
    "dialog",
    { className: "print-choice", ariaLabel: "Print", onkeydown: (key) => key.stopPropagation() },
    make("label", {}, questions, " With the answers to the questions"),
    make("label", {}, lab, " With the lab answers"),
    make("button", { onclick: printPage }, "Print this page"),
    make("button", { onclick: printBook }, "Print the whole book"),
    make("button", { onclick: () => dialog.close() }, "Cancel"),
  );
  document.body.append(dialog);

  link.title = link.ariaLabel = "Print";
  link.onclick = (event) => {
    event.preventDefault();
    questions.checked = wanted().questions;
    lab.checked = wanted().lab;
    dialog.showModal();
  };
})();

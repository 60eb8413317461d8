// The printer's button asks what to print, and the answers unfold for as long as it takes.

/* global all, make, one */

(() => {
  const page = document.documentElement;
  const asked = new URLSearchParams(location.search).get("answers");

  /** Whether the questions get their answers. Unless told, they do if the lab does. */
  let choice = asked ? asked === "yes" : undefined;
  const hasLabAnswers = () => !page.classList.contains("hide-answers");
  const hasAnswers = () => choice ?? hasLabAnswers();

  /** @type {HTMLElement[]} */
  const unfolded = [];
  addEventListener("beforeprint", () => {
    page.classList.toggle("print-no-answers", !hasAnswers());
    unfolded.push(...all("main details:not([open])"));
    for (const answer of unfolded) answer.toggleAttribute("open", true);
  });
  addEventListener("afterprint", () => {
    for (const answer of unfolded.splice(0)) answer.toggleAttribute("open", false);
  });

  const questions = make("input", { type: "checkbox" });
  const lab = make("input", { type: "checkbox", onchange: () => one(".answers-switch").click() });
  const link = /** @type {HTMLAnchorElement} */ (one("#print-button").closest("a"));

  function printPage() {
    choice = questions.checked;
    dialog.close();
    print();
  }

  function printBook() {
    location.href = `${link.href}?answers=${questions.checked ? "yes" : "no"}`;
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
    questions.checked = hasAnswers();
    lab.checked = hasLabAnswers();
    dialog.showModal();
  };
})();

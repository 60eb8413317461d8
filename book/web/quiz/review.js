// The review page comes with every question of the book. This keeps those that the reader missed.

/* global Answers, all, make, one */

(() => {
  const holder = one(".review");
  if (!holder) return;
  // In the page that holds the whole book, each question is in its chapter already.
  if (all("main h1").length > 1) return holder.remove();

  // A quiz names its missed questions in its link to this page, which may not share its storage.
  // Pages that are opened from the disk do not, in some browsers.
  const named = new URLSearchParams(location.search).get("missed")?.split(",") ?? [];
  if (named.length > 0) history.replaceState(null, "", location.pathname);

  const questions = all(".question", holder);
  const answered = questions.filter(Answers.recall);
  const missed = questions.filter(
    (question) =>
      named.includes(question.dataset.id ?? "") ||
      Answers.recall(question)?.matches(":not(.correct)"),
  );
  for (const question of missed) question.classList.add("again");

  function forget() {
    if (!confirm("Forget your answers to all the quizzes?")) return;
    Answers.forgetAll();
    location.reload();
  }

  const progress = `Answers in this browser: ${answered.length} of ${questions.length}.`;
  const left =
    missed.length > 0 ? `To ask again: ${missed.length}.` : "There is nothing to ask again.";
  const button = make("button", { className: "forget", onclick: forget }, "Forget my answers");
  holder.replaceWith(
    make("p", { className: "progress" }, `${progress} ${left} `, answered.length > 0 ? button : ""),
    ...missed,
  );
})();

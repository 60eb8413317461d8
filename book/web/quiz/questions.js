// Takes the reader's choice in each question of a quiz, and unfolds the answer.
//
// The first answer to a question is announced by a `quizanswer` event, whose `detail` has the
// question's `id` and the index of the `choice`.

/* global Answers, all, make */

(() => {
  const questions = all("main .question");
  const score = make("p", { className: "score" });

  /** Once every question has its answer, says how it went. */
  function showScore() {
    if (!questions.every((question) => question.matches(".answered"))) return;
    const missed = questions.filter((question) => !question.querySelector(".chosen.correct"));
    score.replaceChildren(`You got ${questions.length - missed.length} of ${questions.length}. `);
    if (missed.length > 0) {
      const href = `review.html?missed=${missed.map(({ dataset }) => dataset.id)}`;
      score.append(make("a", { href }, "The review page"), " asks again what you missed.");
    }
    questions.at(-1)?.after(score);
  }

  for (const question of questions) {
    const choices = all(".choice", question);
    const answer = /** @type {HTMLDetailsElement} */ (question.querySelector("details"));
    const verdict = make("p", { className: "verdict", tabIndex: -1 });
    question.role = "group";
    question.ariaLabel = all("strong", question)[0].textContent;

    /** @param {HTMLElement} choice */
    const mark = (choice) => {
      const letter = choice.firstElementChild?.textContent;
      verdict.textContent = choice.matches(".correct") ? "Yes!" : `Not quite. You chose ${letter}.`;
      answer.firstElementChild?.after(verdict);
      answer.open = true;
      choice.classList.add("chosen");
      question.classList.add("answered");
      for (const each of choices) each.ariaDisabled = "true";
      showScore();
    };

    /** @param {number} index */
    const choose = (index) => {
      const isFirst = !question.matches(".again") && !Answers.recall(question);
      Answers.remember(question, index);
      mark(choices[index]);
      // A screen reader reads on from here.
      verdict.focus();
      const detail = { id: question.dataset.id, choice: index };
      if (isFirst) question.dispatchEvent(new CustomEvent("quizanswer", { bubbles: true, detail }));
    };

    choices.forEach((choice, index) => {
      choice.onclick = () => (question.matches(".answered") ? (answer.open = true) : choose(index));
    });
    const earlier = Answers.recall(question);
    if (earlier && !question.matches(".again")) mark(earlier);
  }
})();

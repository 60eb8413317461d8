// The reader's answers to the quizzes. Each is the index of a choice, under its question's id.

/* global all, one */
/* exported Answers */

class Answers {
  static #PREFIX = "gridquest-quiz-";

  /** The choice that the reader made last, if any. @param {HTMLElement} question */
  static recall(question) {
    try {
      const index = localStorage.getItem(Answers.#PREFIX + question.dataset.id);
      return all(".choice", question).find((_, at) => String(at) === index);
    } catch {
      return undefined;
    }
  }

  /** @param {HTMLElement} question @param {number} index */
  static remember(question, index) {
    try {
      localStorage.setItem(Answers.#PREFIX + question.dataset.id, String(index));
    } catch {
      // Where storage is refused, an answer holds for this page alone.
    }
  }

  static forgetAll() {
    for (const [key] of Answers.entries()) localStorage.removeItem(key);
  }

  static entries() {
    try {
      return Object.entries(localStorage).filter(([key]) => key.startsWith(Answers.#PREFIX));
    } catch {
      return [];
    }
  }
}

// The Back button may bring a page back just as it was left, though the answers have changed since.
addEventListener("pagehide", () => {
  const before = String(Answers.entries().sort());
  const refresh = () => String(Answers.entries().sort()) !== before && location.reload();
  if (one(".question, .progress")) addEventListener("pageshow", refresh, { once: true });
});

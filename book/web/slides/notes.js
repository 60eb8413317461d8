// What the presenter's window is told of a slide. It is plain text, never HTML.

/* global all, answerOf */
/* exported notesFor */

/** @typedef {{ text: string, isCode: boolean }[]} Paragraph */

/**
 * @typedef {object} Notes
 * @property {string} page
 * @property {string} title
 * @property {string} counter
 * @property {string} next What the next key will show.
 * @property {string} advice
 * @property {string} nextAdvice That of the next section, if the next key starts it.
 * @property {{ section: number, due: number, page: number }} minutes
 * @property {Paragraph[]} prose
 * @property {Paragraph[]} answer
 */

/** @param {Slide[]} slides @param {number} current @returns {Notes} */
function notesFor(slides, current) {
  /** @param {Slide[]} some */
  function minutesOf(some) {
    const leaders = [...new Set(some.map((slide) => slide.topic.leader))];
    return leaders.reduce((sum, leader) => sum + Number(leader?.dataset.minutes ?? 0), 0);
  }

  /** @param {Element} part @returns {Paragraph[]} */
  function paragraphsOf(part) {
    if (part.matches("details, ul, ol")) {
      return all(":scope > :not(summary, figure, .verdict)", part).flatMap(paragraphsOf);
    }
    const nodes = [...part.childNodes];
    return [nodes.map((n) => ({ text: n.textContent ?? "", isCode: n.nodeName === "CODE" }))];
  }

  function next() {
    const slide = slides[current + 1];
    if (!slide) return "the next page";
    if (slide.topic !== topic) return slide.topic.title;
    return slide.showsAnswer && !showsAnswer ? "the answer" : "more of the same";
  }

  const { topic, showsAnswer } = slides[current];
  const answer = answerOf(topic);
  const nextLeader = slides[current + 1]?.topic.leader;
  return {
    page: all("main h1")[0].textContent ?? "",
    title: topic.title,
    counter: `${current + 1} / ${slides.length}`,
    next: next(),
    advice: topic.leader?.textContent ?? "",
    nextAdvice: nextLeader === topic.leader ? "" : (nextLeader?.textContent ?? ""),
    minutes: {
      section: minutesOf([slides[current]]),
      due: minutesOf(slides.slice(0, current + 1)),
      page: minutesOf(slides),
    },
    prose: topic.prose.flatMap(paragraphsOf),
    answer: answer ? paragraphsOf(answer) : [],
  };
}

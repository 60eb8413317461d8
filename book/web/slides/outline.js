// What belongs together on a slide. Each listing, figure, table or panel is a topic of its own,
// and the prose around it becomes the leader's notes.

/* exported answerOf, outline */

/**
 * @typedef {object} Topic
 * @property {string} title
 * @property {Element[]} shown
 * @property {Element[]} prose
 * @property {HTMLElement} [leader] The leader's note for the whole section.
 */

/** The answer that a topic keeps folded away, if it has one. @param {Topic} topic */
function answerOf({ shown }) {
  const answers = shown.map((part) =>
    part instanceof HTMLDetailsElement ? part : part.querySelector("details"),
  );
  return answers.find((answer) => answer !== null);
}

/** @param {HTMLElement} main @returns {Topic[]} */
function outline(main) {
  const CONTENT = "figure, pre, .table-wrapper, .panel, .task, .question, .steps, details";

  /** In this section the prose asks the question, so the room must see it too. */
  const QUESTIONS = /^Going further$/;

  /** A page that was opened from the disk cannot play its games. */
  const LEFT_OUT = location.protocol === "file:" ? ".leader, .score, .panel" : ".leader, .score";

  /** @param {Element[]} section */
  function topicsOf([heading, ...parts]) {
    const title = heading.textContent ?? "";
    const leader = /** @type {HTMLElement | undefined} */ (
      parts.find((part) => part.matches(".leader"))
    );
    /** @type {Topic[]} */
    const topics = [{ title, leader, shown: [], prose: [] }];
    let isFull = false;
    for (const part of parts.filter((part) => !part.matches(LEFT_OUT))) {
      const last = topics[topics.length - 1];
      const isShown = QUESTIONS.test(title) || part.matches(`${CONTENT}, .source`);
      // A command shares the slide of what it runs, unless that needs all the room.
      const isCommand = part.querySelector(":scope > .language-sh") !== null;
      const joins =
        isCommand && !last.shown.some((part) => part.matches("figure, .steps, .panel, details"));
      if (isShown && isFull && !joins) {
        topics.push({ title, leader, shown: [], prose: [] });
        isFull = false;
      }
      topics[topics.length - 1][isShown ? "shown" : "prose"].push(part);
      isFull ||= part.matches(QUESTIONS.test(title) ? "details" : CONTENT);
    }
    if (topics[0].shown.length === 0) topics[0].shown = topics[0].prose.splice(0);
    return topics;
  }

  /** @type {Element[][]} */
  const sections = [];
  for (const part of main.children) {
    if (part.matches("h1, h2, h3")) sections.push([]);
    sections.at(-1)?.push(part);
  }
  return sections.flatMap(topicsOf).filter((topic) => topic.shown.length > 0);
}

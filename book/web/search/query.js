// What a search looks for, and how well a section answers it. book/tools/src/search.rs writes the
// sections, and says what each of their texts holds.

/* exported Query */

/**
 * @typedef {Record<"url" | "page" | "heading" | "prose" | "terms" | "code" | "listings" | "answers",
 *   string>} Section
 */

class Query {
  /** Keywords that are in every other English sentence too. They count only where they are code. */
  static EVERYDAY = /^(as|break|continue|else|for|if|in|let|return|use|where|while)$/;

  static OPERATOR = "[-+*/%=<>!&|^.:?]";

  /** Whatever matches one of these also finds all else that does: British or American, say. */
  static SPELLINGS = [
    /['‘’]/g,
    /["“”]/g,
    /(?<=[a-z]{3})ou?r/gi,
    /(?<=[a-z]{3})i[sz]/gi,
    /cent(?:er|re)/gi,
    /gr[ae]y/gi,
  ];

  /** The address of a chapter's section, unless it sets an exercise or lists links. */
  static LESSON = /^chapter\d+\.html#(?!the-lab|the-challenge|going-further|in-the-rust-book)/;

  /** What a match is worth in each text. */
  static WEIGHTS = { heading: 8, terms: 5, code: 3, prose: 1.5, listings: 0.5, answers: 0.3 };

  /** @param {string} typed */
  constructor(typed) {
    const text = typed
      .replaceAll("`", "")
      .trim()
      .replace(/\s+/g, " ")
      .replace(/(?<=\w)\(\)$/, "");
    const stem = text.replace(/(?<=[a-z]{3})(?<![isu])s$|(?<=[a-z]{4})ing$/i, "");
    const literal = Query.SPELLINGS.reduce(
      (pattern, spellings) => pattern.replace(spellings, spellings.source),
      stem.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"),
    );
    const hasLetters = /[\p{L}\w]/u.test(text);
    const edge = hasLetters ? "\\w" : Query.OPERATOR;
    const start = hasLetters && /^\W/.test(text) ? "" : `(?<!${edge})`;
    const end = hasLetters && /\W$/.test(text) ? "" : `(?!${edge})`;

    this.text = text;
    this.isCode = !hasLetters || Query.EVERYDAY.test(text);
    const ending = !this.isCode && /[a-z]{3}$/i.test(text) ? "(?:e?s|ing)?" : "";
    /** The text as a whole word, or as a whole operator. */
    this.whole = new RegExp(`${start}${literal}${ending}${end}`, "gi");
    /** The text as the start of a word, or as a part of a name such as `is_ascii_digit`. */
    this.part = this.isCode ? this.whole : new RegExp(`${start && "(?<![a-z])"}${literal}`, "gi");
    /** The text as all of a term or a heading. */
    this.alone = new RegExp(`^${literal}${ending}$`, "im");
    /** The text as what a piece of code names, as in `Vec<T>`, `dbg!` or `#[derive(Debug)]`. */
    this.named = new RegExp(`^(?:#\\[)?${literal}(?:[!<(].*)?$`, "im");
  }

  /** The sections that match, best first. @param {Section[]} sections */
  find(sections) {
    if (!this.text) return [];
    const scores = this.#scores(sections);
    // A section that has all the words, but not in a row, comes after those that have the phrase.
    const words = this.text.includes(" ") ? this.words().map((w) => w.#scores(sections)) : [[]];
    const scattered = (/** @type {number} */ at) => Math.min(...words.map((s) => s[at] ?? 0));
    return sections
      .map((section, at) => ({ section, score: scores[at], tie: scattered(at) }))
      .filter(({ score, tie }) => score > 0 || tie > 0)
      .sort((a, b) => b.score - a.score || b.tie - a.tie)
      .map(({ section }) => section);
  }

  words() {
    return this.text.split(" ").map((word) => new Query(word));
  }

  /** @param {Section[]} sections */
  #scores(sections) {
    const taught = this.#taughtIn(sections);
    return sections.map((section) => {
      let score = taught.includes(section) ? 12 : 0;
      for (const [name, weight] of Object.entries(Query.WEIGHTS)) {
        if (this.isCode && name !== "code" && name !== "listings") continue;
        const text = section[/** @type {keyof Section} */ (name)];
        const count = (/** @type {RegExp} */ pattern) => text.match(pattern)?.length ?? 0;
        // The tenth mention says little that the third did not.
        const mentions = Math.min(count(this.whole) + count(this.part) / 5, 4);
        const isTitle = name === "heading" && text === section.page;
        score += weight * (isTitle ? 2 : 1) * Math.min(mentions, Math.sqrt(mentions));
      }
      return score + (this.alone.test(`${section.heading}\n${section.terms}`) ? 8 : 0);
    });
  }

  /**
   * A term is taught wherever a lesson has it in bold, or else where one first has it as code.
   * @param {Section[]} sections
   */
  #taughtIn(sections) {
    const lessons = sections.filter(({ url }) => Query.LESSON.test(url));
    const inBold = lessons.filter(({ terms }) => this.alone.test(terms));
    if (inBold.length > 0) return inBold;
    return [
      lessons.find(({ code }) => this.named.test(code)) ??
        lessons.find(({ code }) => this.isCode && code.search(this.whole) >= 0),
    ];
  }

  /** The text, with what matches it wrapped by `wrap`. @param {string} text @param {(match: string) => Node} wrap */
  mark(text, wrap) {
    /** @type {(Node | string)[]} */
    const pieces = [];
    let end = 0;
    for (const { 0: match, index } of text.matchAll(this.part)) {
      pieces.push(text.slice(end, index), wrap(match));
      end = index + match.length;
    }
    return [...pieces, text.slice(end)];
  }
}

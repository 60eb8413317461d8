// The page that holds the whole book. It is slow to load, so one test does all that needs it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, onPaper, open, visit } from "./site.js";

async function hasEachQuestionOnce(page) {
  const ids = await page.locator(".question").evaluateAll((all) => all.map((e) => e.dataset.id));
  assert.ok(ids.includes("chapter1-corner"));
  assert.equal(new Set(ids).size, ids.length);
}

/** From a dark theme too, it is dark on white, with its answers, and all of it fits the sheet. */
async function fitsTheSheet(page) {
  const { answers, ...faults } = await page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((e) => e.getClientRects().length > 0);
    const texts = (elements) => elements.map((element) => element.textContent.slice(0, 60));
    const levels = (colour) => colour.match(/[\d.]+/g).map(Number);
    const isWashedOut = (element) => {
      const { color, backgroundColor } = getComputedStyle(element);
      const [red, , , alpha] = levels(backgroundColor);
      return Math.max(...levels(color)) > 80 || (alpha !== 0 && red < 255);
    };
    const isTooWide = (element) => element.getBoundingClientRect().right > innerWidth + 1;
    const wraps = (line) => line.offsetHeight > 1.5 * parseFloat(getComputedStyle(line).lineHeight);
    return {
      answers: shown("details[open]").length,
      folded: texts(shown("details:not([open])")),
      washedOut: texts(shown("html, main *:not(svg *)").filter(isWashedOut)),
      tooWide: texts(shown("main :is(table, pre, code, svg)").filter(isTooWide)),
      wrapped: texts(shown(".line").filter((line) => line.textContent.length < 115 && wraps(line))),
    };
  });
  assert.ok(answers >= 87);
  assert.deepEqual(faults, { folded: [], washedOut: [], tooWide: [], wrapped: [] });
}

async function leavesOutJustTheLabAnswers(page) {
  const listings = await page.locator(".source[data-answers]").evaluateAll((sources) =>
    sources.map((source) => {
      const code = source.nextElementSibling.querySelector("code");
      const lines = [...code.querySelectorAll(".line")].filter((line) => line.offsetHeight > 0);
      const shown = lines.map((line) => line.textContent).join("");
      return { marks: source.dataset.answers, whole: code.textContent, shown };
    }),
  );
  assert.ok(listings.length >= 84);
  for (const { marks, whole, shown } of listings) {
    const ranges = marks.split(" ").map((range) => range.split("-").map(Number));
    const isMarked = (line) => ranges.some(([first, last]) => first <= line && line <= last);
    const unmarked = whole.split("\n").filter((_, index) => !isMarked(index + 1));
    assert.equal(shown.trimEnd(), unmarked.join("\n").trimEnd());
  }
}

/** Only listings and figures scroll sideways, and they can be read. */
async function fitsAPhone(page) {
  const faults = await page.evaluate(async () => {
    for (const answer of document.querySelectorAll("details")) answer.open = true;
    await document.fonts.ready;
    dispatchEvent(new Event("resize"));
    const failing = (selector, isWrong) =>
      [...document.querySelectorAll(selector)]
        .filter(isWrong)
        .map((e) => e.textContent.slice(0, 60));
    const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
    return {
      scrolling: failing(
        "html, .content, .table-wrapper",
        (e) => e.scrollWidth > e.clientWidth + 1,
      ),
      smallText: failing("main :is(p, td, code):not(svg *, .panel *)", (e) => sizeOf(e) < 12),
      smallFigures: failing("figure svg", (e) => e.clientWidth / e.viewBox.baseVal.width < 0.85),
    };
  });
  assert.deepEqual(faults, { scrolling: [], smallText: [], smallFigures: [] });
}

test("the whole book can be read on a phone, and prints with or without its answers", async () => {
  const page = await open("credits.html", { ...PHONE, colorScheme: "dark" });
  // The page would print itself once it is loaded.
  await page.addInitScript(() => (window.print = () => {}));
  await visit(page, "print.html");
  await hasEachQuestionOnce(page);
  await fitsAPhone(page);

  await page.evaluate(() => document.querySelectorAll("details").forEach((e) => (e.open = false)));
  await onPaper(page);
  await fitsTheSheet(page);
  await page.evaluate(() => document.querySelector(".answers-switch").click());
  await leavesOutJustTheLabAnswers(page);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ON_DISK, open } from "./site.js";

/** What the margins leave of a sheet of A4, in pixels. */
const SHEET = { width: 680, height: 1000 };

/** Lays the page out as the browser does before it prints. */
async function onPaper(page) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.setViewportSize(SHEET);
  await page.emulateMedia({ media: "print" });
  return page.locator("body").innerText();
}

async function openDialog(file) {
  const page = await open(file);
  await page.evaluate(() => (window.print = () => (window.wasPrinted = true)));
  await page.getByRole("link", { name: "Print", exact: true }).click();
  return page;
}

test("a page prints with its answers and without its notes, and then folds them again", async () => {
  const page = await open("chapter6.html");
  const text = await onPaper(page);
  assert.match(text, /truncates[^]*They are diamonds/);
  assert.doesNotMatch(text, /You will hear|Hide lab answers|Play here/);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  assert.equal(await page.locator("details[open]").count(), 0);
});

test("a page prints without either kind of answer, and on screen it keeps them", async () => {
  const page = await openDialog("chapter6.html");
  await page.getByLabel("With the answers to the questions").uncheck();
  await page.getByLabel("With the lab answers").uncheck();
  await page.getByRole("button", { name: "Print this page" }).click();
  assert.ok(await page.evaluate(() => window.wasPrinted));
  const text = await onPaper(page);
  assert.match(text, /What are these four/);
  assert.doesNotMatch(text, /truncates|They are diamonds|a\.x\.abs_diff/);

  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await page.emulateMedia({ media: "screen" });
  assert.match(await page.locator("main").innerText(), /a\.x\.abs_diff/);
  assert.equal(await page.locator(".answers-switch").getAttribute("aria-checked"), "false");
});

test("the whole book prints without the answers to its questions", async () => {
  const page = await openDialog("chapter6.html");
  await page.getByLabel("With the answers to the questions").uncheck();
  // A chapter stands in for the whole book, which is slow to lay out.
  await page.route(/print\.html/, (route) =>
    route.fulfill({ path: fileURLToPath(`${ON_DISK}chapter6.html`) }),
  );
  await page.getByRole("button", { name: "Print the whole book" }).click();
  await page.waitForURL(/print\.html/);
  assert.match(await onPaper(page), /a\.x\.abs_diff/);
  assert.equal(await page.locator("details:visible").count(), 0);
});

test("from a dark theme the whole book is dark on white, and all of it fits the sheet", async () => {
  const page = await open("print.html", { colorScheme: "dark" });
  await onPaper(page);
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
});

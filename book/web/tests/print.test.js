import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ON_DISK, offPaper, onPaper, open } from "./site.js";

async function openDialog(file) {
  const page = await open(file);
  await page.evaluate(() => (window.print = () => (window.wasPrinted = true)));
  await page.getByRole("link", { name: "Print", exact: true }).click();
  return page;
}

test("a page prints with its answers and without its notes, and then folds them again", async () => {
  const page = await open("chapter6.html");
  const text = await onPaper(page);
  assert.match(text, /300 − 256[^]*They are diamonds/);
  assert.doesNotMatch(text, /You will hear|Hide lab answers|Play here/);
  await offPaper(page);
  assert.equal(await page.locator("details[open]").count(), 0);
});

test("a page prints without either kind of answer, and on screen it keeps them", async () => {
  const page = await openDialog("chapter6.html");
  await page.getByLabel("With the answers to the questions").uncheck();
  await page.getByLabel("With the lab answers").uncheck();
  await page.getByRole("button", { name: "Print this page" }).click();
  assert.ok(await page.evaluate(() => window.wasPrinted));
  const text = await onPaper(page);
  assert.match(text, /What are the three numbers/);
  assert.doesNotMatch(text, /300 − 256|They are diamonds|a\.x\.abs_diff/);

  await offPaper(page);
  assert.match(await page.locator("main").innerText(), /a\.x\.abs_diff/);
  assert.equal(await page.locator(".answers-switch").getAttribute("aria-checked"), "false");
});

test("a lab answer that is unfolded on the screen is not printed", async () => {
  const page = await open("chapter6.html");
  await page.getByRole("switch").click();
  await page.locator("pre", { hasText: "a.x.abs_diff" }).locator(".fold button").first().click();
  assert.ok(await page.locator(".answer:visible").count());
  await onPaper(page);
  assert.equal(await page.locator(".answer:visible").count(), 0);
});

test("after one print with the answers, the switch keeps them out of the next", async () => {
  const page = await openDialog("chapter6.html");
  await page.getByRole("button", { name: "Print this page" }).click();
  assert.match(await onPaper(page), /a\.x\.abs_diff[^]*is right[^]*They are diamonds/);
  await offPaper(page);
  await page.getByRole("switch").click();
  assert.doesNotMatch(await onPaper(page), /a\.x\.abs_diff|is right\.|They are diamonds/);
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

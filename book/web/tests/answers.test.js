import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open, refuseStorage, storeWhileAway, visit } from "./site.js";

/** A piece of the body of `flip`, which is a task of the first lab. */
const ANSWER = "let last_row = size.height - 1;";

const switchOf = (page) => page.getByRole("switch", { name: "Hide lab answers", exact: true });
const flipOf = (page) => page.locator("pre", { hasText: "pub fn flip(point" });
const textOf = (page) => page.locator("main").innerText();

async function openWithSwitchOn(file, options) {
  const page = await open(file, options);
  await switchOf(page).click();
  return page;
}

test("the switch folds a task's body away, and leaves its signature and doc comment", async () => {
  const page = await open("chapter1.html");
  const before = await textOf(page);
  assert.ok(before.includes(ANSWER));
  assert.ok(!(await switchOf(page).isChecked()));
  assert.equal(await page.locator(".fold:visible").count(), 0);

  await switchOf(page).press("Space");
  assert.ok(await switchOf(page).isChecked());
  assert.ok(!(await textOf(page)).includes(ANSWER));
  assert.match(await flipOf(page).innerText(), /^\/\/\/ [^]*\npub fn flip\(.*\{\n\}\s*$/);

  await switchOf(page).press("Space");
  assert.equal(await textOf(page), before);
});

test("one body unfolds by keyboard or by a tap, with its colours", async () => {
  const page = await openWithSwitchOn("chapter1.html", PHONE);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  const button = flipOf(page).getByRole("button", { name: "Lab answer" });
  await button.press("Enter");
  assert.equal(await button.getAttribute("aria-expanded"), "true");
  assert.ok((await page.locator(".answer:visible").innerText()).includes(ANSWER));
  assert.ok(await flipOf(page).locator(".answer .hljs-number").first().isVisible());

  await button.tap();
  assert.equal(await page.locator(".answer:visible").count(), 0);
});

test("the copy button copies the code that is shown, and no label", async () => {
  const page = await open("chapter1.html", { permissions: ["clipboard-read"] });
  const copy = async () => {
    await flipOf(page).hover();
    await flipOf(page).getByLabel("Copy to clipboard").click();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const whole = await copy();
  assert.ok(whole.includes(ANSWER));
  await switchOf(page).click();
  assert.equal(await copy(), whole.replace(/\{\n[^]*\n\}/, "{\n}"));
  await flipOf(page).getByRole("button", { name: "Lab answer" }).click();
  assert.equal(await copy(), whole);
});

test("the switch is remembered, on other pages and in other tabs", async () => {
  const page = await openWithSwitchOn("chapter2.html");
  const tab = await page.context().newPage();
  await tab.goto(new URL("sonar-listing.html", page.url()).href);
  assert.ok(await switchOf(tab).isChecked());
  assert.ok(await tab.locator(".fold").first().isVisible());
  assert.equal(await tab.locator(".answer:visible").count(), 0);

  await switchOf(tab).click();
  await page.locator(".answer").first().waitFor();
  await page.reload();
  assert.ok(!(await switchOf(page).isChecked()));
});

test("a page that Back brings out of the browser's cache reads the switch again", async () => {
  const page = await open("chapter1.html");
  await storeWhileAway(page, "gridquest-hide-answers", "true");
  assert.ok(await switchOf(page).isChecked());
  assert.ok(!(await textOf(page)).includes(ANSWER));
});

test("no answer shows while the page is still loading its scripts", async () => {
  const page = await openWithSwitchOn("chapter2.html");
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route(/answers.*\.js$/, hold);
  const loaded = visit(page, "chapter1.html");
  const request = await held;
  await flipOf(page).waitFor({ state: "attached" });
  assert.ok(await page.locator("main h1").isVisible());
  assert.ok(!(await textOf(page)).includes(ANSWER));

  await request.continue();
  await loaded;
  assert.ok(await flipOf(page).isVisible());
});

test("where storage is refused, the switch still works on its page", async () => {
  const page = await open("chapter1.html");
  await refuseStorage(page);
  await switchOf(page).click();
  assert.ok(await switchOf(page).isChecked());
  assert.ok(!(await textOf(page)).includes(ANSWER));
});

test("a search result quotes no answer while the switch is on", async () => {
  const page = await open("chapter2.html?search=last_row - point");
  const results = page.locator("#mdbook-searchresults");
  await results.getByRole("link").first().waitFor();
  assert.match(await results.innerText(), /last_row - point/);
  await switchOf(page).click();
  assert.doesNotMatch(await results.innerText(), /last_row/);
  assert.ok(await results.getByRole("link").first().isVisible());
});

test("a slide keeps an answer folded, and fits itself to it when it unfolds", async () => {
  const page = await openWithSwitchOn("chapter8.html", { viewport: { width: 1280, height: 400 } });
  const listing = page.locator("pre:has(.fold)").last();
  await listing.evaluate((pre) => pre.scrollIntoView());
  await page.keyboard.press("p");
  assert.ok(await listing.isVisible());
  assert.equal(await page.locator(".answer:visible").count(), 0);

  const size = () => listing.evaluate((pre) => parseFloat(getComputedStyle(pre).fontSize));
  const folded = await size();
  await listing.getByRole("button", { name: "Lab answer" }).press("Enter");
  assert.ok(await listing.locator(".answer").isVisible());
  assert.ok((await size()) < folded);
});

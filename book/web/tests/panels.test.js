import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES, PAGES, PHONE, act, native, open, play, screen, sizeOf, type } from "./site.js";

/** The examples that a page must play: a chapter's own, and its challenge. */
function examplesOf(file) {
  if (["start.html", "index.html"].includes(file)) return ["chapter9"];
  return EXAMPLES.filter((name) => `${name.replace("challenge", "chapter")}.html` === file);
}

for (const file of PAGES.filter((file) => file !== "404.html")) {
  test(`${file} loads, fits a phone, and each of its panels starts when asked`, async () => {
    const page = await open(file, PHONE);
    assert.ok(!page.downloads.some((url) => url.endsWith(".wasm")));
    const scripts = page.downloads.filter((url) => url.startsWith("play/"));

    for (const example of examplesOf(file)) {
      page.downloads.length = 0;
      const panel = await play(page, example);
      assert.equal(await panel.locator(".problem").textContent(), "");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

      const files = page.downloads.filter((url) => url.startsWith("play/"));
      const programs = files.filter((url) => url.endsWith(".wasm"));
      assert.deepEqual(programs, [`play/${example}.wasm`]);
      const sizes = await Promise.all([...scripts, ...files].map(sizeOf));
      assert.ok(sizes.reduce((sum, size) => sum + size) <= 1_500_000);
    }
  });
}

test("a chapter and its challenge play side by side, each with its own seed and lines", async () => {
  const page = await open("chapter1.html");
  const chapter = await play(page, "chapter1");
  await type(chapter, "5");
  const before = await screen(chapter);

  const challenge = await play(page, "challenge1", 12);
  const typed = ["0", "0", "10", "4", "30", "2", "36", "2"];
  for (const line of typed) await type(challenge, line);
  assert.equal(await screen(challenge), native("challenge1", 12, typed));
  assert.equal(await screen(chapter), before);

  await play(page, "challenge1");
  await type(chapter, "3");
  assert.match(await screen(chapter), /\] 5\n.*\] 3\n/);
});

test("Sonar is won by typing and clicking, and its text is that of the native run", async () => {
  const page = await open("chapter9.html");
  const panel = await play(page, "chapter9");
  const typed = ["yes", "", "", "² 1", "(10, 7)"];
  const clicked = ["30 7", "38 6", "35 2", "46 10", "49 0"];
  for (const line of typed) await type(panel, line);
  for (const cell of clicked)
    await act(panel, () => panel.getByTitle(cell, { exact: true }).click());

  assert.match(await screen(panel), /You win!.*\nPlay again\? \(y\/n\) $/);
  assert.equal(await panel.locator(".cell").count(), 0);
  await type(panel, "no");
  assert.equal(await screen(panel), native("chapter9", 7, [...typed, ...clicked, "no"]));
  assert.ok(!(await panel.getByLabel("Your line").isEditable()));
});

test("what a reader types stays text", async () => {
  const page = await open("chapter8.html");
  const panel = await play(page, "chapter8");
  const line = "<img src=x onerror=console.error(1)>";
  await type(panel, line);
  assert.ok((await screen(panel)).includes(line));
  assert.equal(await page.locator(".panel img").count(), 0);
});

test("a restart keeps to its seed, and a bad seed is refused with the limits", async () => {
  const page = await open("chapter4.html");
  const panel = await play(page, "chapter4", 2n ** 64n - 1n);
  const first = await screen(panel);
  await type(panel, "1");
  await play(page, "chapter4", 2n ** 64n - 1n);
  assert.equal(await screen(panel), first);

  for (const seed of ["-1", "seven", 2n ** 64n]) {
    await play(page, "chapter4", seed);
    assert.match(await panel.locator(".problem").textContent(), /from 0 to 18446744073709551615/);
  }
});

test("keys in a panel reach neither the book nor the slides", async () => {
  const page = await open("chapter2.html");
  const panel = await play(page, "chapter2");
  await panel.locator(".screen").focus();
  for (const key of ["ArrowRight", "ArrowLeft", "s"]) await page.keyboard.press(key);
  await panel.getByLabel("Your line").pressSequentially("stop");
  assert.equal(await panel.getByLabel("Your line").inputValue(), "stop");
  assert.match(page.url(), /chapter2\.html$/);
});

test("a fleet that was shown is wiped before the other player's turn", async () => {
  const page = await open("chapter14.html");
  const panel = await play(page, "chapter14");
  await type(panel, "show");
  assert.match(await screen(panel), /DDDD|JJJ/);
  await type(panel, "");
  assert.doesNotMatch(await screen(panel), /DDDD|JJJ/);
});

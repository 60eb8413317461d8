import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES, act, native, open, play, screen, sizeOf, type } from "./site.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

for (const file of PAGES.filter((file) => file !== "404.html")) {
  test(`${file} loads, fits a phone, and its panel starts when asked`, async () => {
    const page = await open(file, PHONE);
    assert.ok(!page.downloads.some((url) => url.endsWith(".wasm")));
    if (!/^(chapter\d+|start|index)\.html$/.test(file)) return;

    await play(page);
    assert.equal(await page.locator(".problem").textContent(), "");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

    const files = page.downloads.filter((url) => url.startsWith("play/"));
    const sizes = await Promise.all(files.map(sizeOf));
    assert.ok(files.some((url) => url.endsWith(".wasm")));
    assert.ok(sizes.reduce((sum, size) => sum + size) <= 1_500_000);
  });
}

test("Sonar is won by typing and clicking, and its text is that of the native run", async () => {
  const page = await open("chapter9.html");
  await play(page);
  const typed = ["yes", "", "", "² 1", "(10, 7)"];
  const clicked = ["30 7", "38 6", "35 2", "46 10", "49 0"];
  for (const line of typed) await type(page, line);
  for (const cell of clicked) await act(page, () => page.getByTitle(cell, { exact: true }).click());

  assert.match(await screen(page), /You win!.*\nPlay again\? \(y\/n\) $/);
  assert.equal(await page.locator(".cell").count(), 0);
  await type(page, "no");
  assert.equal(await screen(page), native("chapter9", 7, [...typed, ...clicked, "no"]));
  assert.ok(!(await page.getByLabel("Your line").isEditable()));
});

test("what a reader types stays text", async () => {
  const page = await open("chapter8.html");
  await play(page);
  const line = "<img src=x onerror=console.error(1)>";
  await type(page, line);
  assert.ok((await screen(page)).includes(line));
  assert.equal(await page.locator(".panel img").count(), 0);
});

test("a restart keeps to its seed, and a bad seed is refused with the limits", async () => {
  const page = await open("chapter4.html");
  await play(page, 2n ** 64n - 1n);
  const first = await screen(page);
  await type(page, "1");
  await play(page, 2n ** 64n - 1n);
  assert.equal(await screen(page), first);

  for (const seed of ["-1", "seven", 2n ** 64n]) {
    await play(page, seed);
    assert.match(await page.locator(".problem").textContent(), /from 0 to 18446744073709551615/);
  }
});

test("keys in a panel reach neither the book nor the slides", async () => {
  const page = await open("chapter2.html");
  await play(page);
  await page.locator(".screen").focus();
  for (const key of ["ArrowRight", "ArrowLeft", "s"]) await page.keyboard.press(key);
  await page.getByLabel("Your line").pressSequentially("stop");
  assert.equal(await page.getByLabel("Your line").inputValue(), "stop");
  assert.match(page.url(), /chapter2\.html$/);
});

test("a fleet that was shown is wiped before the other player's turn", async () => {
  const page = await open("chapter14.html");
  await play(page);
  await type(page, "show");
  assert.match(await screen(page), /DDDD|JJJ/);
  await type(page, "");
  assert.doesNotMatch(await screen(page), /DDDD|JJJ/);
});

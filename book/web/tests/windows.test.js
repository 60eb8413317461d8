import assert from "node:assert/strict";
import { test } from "node:test";
import { open, play } from "./site.js";

/** Waits until the words in the canvas hold this text. */
function shows(page, text) {
  return page.locator(`canvas[aria-label*="${text}"]`).waitFor();
}

async function colourAt(page, { x, y }) {
  const read = (canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
  return (await page.locator("canvas").evaluate(read, [x, y])).join();
}

const [BLANK, ONE, ZERO] = ["255,255,255,255", "31,53,87,255", "243,201,105,255"];

/** With seed 7 the top left cell is blank, and may hold either symbol. */
async function blankCell(page) {
  const { width, height } = await page.locator("canvas").boundingBox();
  const step = (0.7 * height) / 6;
  return { x: width / 2 - 2.75 * step, y: height / 2 - 2.92 * step };
}

/** Does something, waits until the canvas has changed, and gives the colour of that cell. */
async function colourAfter(page, action) {
  const before = await page.locator("canvas").getAttribute("aria-label");
  await action();
  await page.waitForFunction((old) => document.querySelector("canvas").ariaLabel !== old, before);
  return colourAt(page, await blankCell(page));
}

test("Binary Sudoku takes both clicks, and the browser's menu stays shut", async () => {
  const page = await open("chapter18.html");
  await play(page, "chapter18");
  await page.evaluate(() =>
    addEventListener("contextmenu", (e) => (window.menu = !e.defaultPrevented)),
  );

  const canvas = page.locator("canvas");
  const cell = await blankCell(page);
  const click = (button) => colourAfter(page, () => canvas.click({ position: cell, button }));

  assert.equal(await colourAt(page, cell), BLANK);
  assert.equal(await click("left"), ONE);
  assert.equal(await click("right"), ZERO);
  assert.equal(await click("right"), BLANK);
  assert.equal(await page.evaluate(() => window.menu), false);
});

test("Binary Sudoku can be played with no mouse", async () => {
  const page = await open("chapter18.html");
  await play(page, "chapter18");
  await shows(page, "Left click");
  const press = (key) => colourAfter(page, () => page.keyboard.press(key));
  for (const key of [...Array(10).fill("Shift+ArrowLeft"), ...Array(14).fill("Shift+ArrowUp")]) {
    await page.keyboard.press(key);
  }
  assert.equal(await press("Shift+Enter"), ONE);
  assert.equal(await press("Shift+Space"), ZERO);
});

test("the squirrel reaches the nut, and the arrow keys neither scroll nor turn the page", async () => {
  const page = await open("chapter24.html");
  await play(page, "chapter24");
  const scrolled = await page.evaluate(() => scrollY);
  for (const key of [...Array(4).fill("ArrowRight"), ...Array(8).fill("ArrowUp")]) {
    await page.keyboard.press(key);
  }
  await shows(page, "You win!");
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  assert.match(page.url(), /chapter24\.html$/);

  await page.keyboard.press("Tab");
  assert.notEqual(await page.evaluate(() => document.activeElement.tagName), "CANVAS");
});

test("on a phone, buttons and a field stand in for the keys", async () => {
  const page = await open("chapter24.html", {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
  });
  await play(page, "chapter24");
  await page.getByLabel("Right", { exact: true }).tap();
  await shows(page, "fuel 19");
  await page.getByLabel("Letter key").fill("N");
  await shows(page, "garden");
});

test("the searches race, and can be stepped both ways", async () => {
  const page = await open("chapter26.html");
  await play(page, "chapter26");
  for (const key of ["r", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await shows(page, "Step 1 of");
  for (const key of ["c", "e"]) await page.keyboard.press(key);
  await shows(page, "A* 12 visited");
});

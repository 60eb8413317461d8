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

test("Binary Sudoku takes both clicks, and the browser's menu stays shut", async () => {
  const page = await open("chapter18.html");
  await play(page);
  await page.evaluate(() =>
    addEventListener("contextmenu", (e) => (window.menu = !e.defaultPrevented)),
  );

  // With seed 7 this cell is blank, and may hold either symbol.
  const canvas = page.locator("canvas");
  const { width, height } = await canvas.boundingBox();
  const step = (0.7 * height) / 6;
  const cell = { x: width / 2 - 3 * step + 0.25 * step, y: height / 2 - 3.42 * step + 0.5 * step };
  const words = () => canvas.getAttribute("aria-label");
  const click = async (button) => {
    const before = await words();
    await canvas.click({ position: cell, button });
    await page.waitForFunction((old) => document.querySelector("canvas").ariaLabel !== old, before);
    return colourAt(page, cell);
  };

  assert.equal(await colourAt(page, cell), "255,255,255,255");
  assert.equal(await click("left"), "31,53,87,255");
  assert.equal(await click("right"), "243,201,105,255");
  assert.equal(await click("right"), "255,255,255,255");
  assert.equal(await page.evaluate(() => window.menu), false);
});

test("the squirrel reaches the nut, and the arrow keys neither scroll nor turn the page", async () => {
  const page = await open("chapter24.html");
  await play(page);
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

test("on a phone, buttons stand in for the arrow keys", async () => {
  const page = await open("chapter24.html", {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
  });
  await play(page);
  await page.getByLabel("Right", { exact: true }).tap();
  await shows(page, "fuel 19");
});

test("the searches race, and can be stepped both ways", async () => {
  const page = await open("chapter26.html");
  await play(page);
  for (const key of ["r", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await shows(page, "Step 1 of");
  for (const key of ["c", "e"]) await page.keyboard.press(key);
  await shows(page, "A* 12 visited");
});

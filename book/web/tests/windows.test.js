import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open, play, shows } from "./site.js";

async function colourAt(page, { x, y }) {
  const read = (canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
  return (await page.locator("canvas").evaluate(read, [x, y])).join();
}

const [BLANK, ONE, ZERO] = ["255,255,255,255", "31,53,87,255", "243,201,105,255"];

/** With seed 7 the top left cell is blank, and may hold either symbol. */
async function blankCell(page) {
  const { width, height } = await page.locator("canvas").boundingBox();
  const step = (0.66 * Math.min(width, height)) / 6;
  return { x: width / 2 - 2.75 * step, y: height / 2 - 2.62 * step };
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
  for (const key of [...Array(8).fill("Shift+ArrowLeft"), ...Array(12).fill("Shift+ArrowUp")]) {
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

test("on a phone, Binary Sudoku takes both symbols, and has buttons for its keys", async () => {
  const page = await open("chapter18.html", PHONE);
  const panel = await play(page, "chapter18");
  const position = await blankCell(page);
  const tap = () => colourAfter(page, () => page.locator("canvas").tap({ position }));
  assert.equal(await tap(), ONE);
  await panel.getByLabel("Right click").tap();
  assert.equal(await tap(), ZERO);
  assert.equal(await colourAfter(page, () => panel.getByLabel("U", { exact: true }).tap()), ONE);
  await panel.getByLabel("N", { exact: true }).tap();
  await shows(page, "Press N again");
});

test("on a phone, the quest is won with buttons that are all in view", async () => {
  const page = await open("chapter24.html", PHONE);
  const panel = await play(page, "chapter24");
  const scrolled = await page.evaluate(() => scrollY);
  const tap = (key) => panel.getByLabel(key, { exact: true }).tap();
  for (const key of [...Array(4).fill("Right"), ...Array(8).fill("Up")]) await tap(key);
  await shows(page, "You win!");
  await tap("N");
  await shows(page, "garden");
  assert.equal(await page.evaluate(() => scrollY), scrolled);
});

/** Notes where each line is painted on a canvas, by its first word. This runs in the page. */
function watchLabels() {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText } = prototype;
  window.labels = {};
  prototype.fillText = function (text, x, y) {
    window.labels[text.split(" ")[0]] = { x, y };
    fillText.call(this, text, x, y);
  };
}

/** For each chapter, the first word of a button, and what a tap on it leads to. */
const TAPS = {
  chapter26: { End: "Step 232 of 232", Back: "Step 231 of 232" },
  chapter29: { Wait: "Turn 1" },
};

for (const [chapter, taps] of Object.entries(TAPS)) {
  test(`on a phone, the buttons that ${chapter} draws for itself take taps`, async () => {
    const page = await open(`${chapter}.html`, PHONE);
    await page.evaluate(watchLabels);
    const canvas = (await play(page, chapter)).locator("canvas");
    for (const [word, result] of Object.entries(taps)) {
      await canvas.tap({ position: await page.evaluate((word) => window.labels[word], word) });
      await shows(page, result);
    }
  });
}

test("a window keeps the keys after a click on its frame, and its game after Back", async () => {
  const page = await open("chapter24.html");
  const panel = await play(page, "chapter24");
  for (const part of [".name", ".keys"]) {
    await page.keyboard.press("Escape");
    await panel.locator(part).click();
    await page.keyboard.press("ArrowRight");
  }
  await shows(page, "fuel 18");

  await page.locator("a.nav-chapters.next").dispatchEvent("click");
  await page.waitForURL(/chapter25/);
  await page.goBack();
  await shows(page, "fuel 18");
  await panel.locator("canvas").press("ArrowRight");
  await shows(page, "fuel 17");
});

test("the searches race, and can be stepped both ways", async () => {
  const page = await open("chapter26.html");
  await play(page, "chapter26");
  for (const key of ["r", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await shows(page, "Step 1 of");
  for (const key of ["c", "e"]) await page.keyboard.press(key);
  await shows(page, "A* 12 visited");
});

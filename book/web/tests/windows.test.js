import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open, openAt, play, shows, watchCanvas } from "./site.js";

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

/** The newest line on the canvas that starts with this word. */
function painted(page, word) {
  const find = (word) => window.painted.findLast(({ text }) => text.split(" ")[0] === word);
  return page.evaluate(find, word);
}

/** For each chapter, the first word of a button, and what a tap on it leads to. */
const TAPS = {
  chapter26: { End: "Step 232 of 232", Back: "Step 231 of 232" },
  chapter29: { Wait: "Turn 1" },
};

for (const [chapter, taps] of Object.entries(TAPS)) {
  test(`on a phone, the buttons that ${chapter} draws for itself take taps`, async () => {
    const page = await open(`${chapter}.html`, PHONE);
    await watchCanvas(page);
    const canvas = (await play(page, chapter)).locator("canvas");
    for (const [word, result] of Object.entries(taps)) {
      await canvas.tap({ position: await painted(page, word) });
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

test("on a phone, the searches number their cells, and have their counts on one line", async () => {
  const page = await open("chapter26.html", PHONE);
  await watchCanvas(page);
  await play(page, "chapter26");
  await page.keyboard.press("e");
  await shows(page, "Step 232 of 232");
  assert.match((await painted(page, "232")).text, /^232 visited, \d+ waiting$/);
  assert.ok((await painted(page, "17")).size >= 8);
});

test("on a large slide, a window's words grow, and its buttons still take clicks", async () => {
  const viewport = { width: 1920, height: 1080 };
  const page = await openAt("chapter26.html", ".panel", { viewport });
  await watchCanvas(page);
  const canvas = (await play(page, "chapter26")).locator("canvas");
  const { size, x, y } = await painted(page, "End");
  assert.ok(size >= 21, `${size}px`);
  await canvas.click({ position: { x, y } });
  await shows(page, "Step 232 of 232");
});

test("a window that was restored behind another slide is painted when it is shown", async () => {
  const page = await openAt("chapter18.html", ".panel");
  await play(page, "chapter18");
  await page.keyboard.press("PageDown");
  await page.context().route(/\.wasm$/, async (route) => {
    await page.locator(".slide-title").waitFor();
    await route.continue();
  });
  await page.reload();
  await page.locator("canvas[aria-label]").waitFor({ state: "attached" });
  await page.keyboard.press("PageUp");
  await page.waitForFunction(() => document.querySelector("canvas").width > 1000);
  assert.equal(await colourAt(page, await blankCell(page)), BLANK);
});

test("a key that is held down gives no match up", async () => {
  const page = await open("chapter29.html");
  await play(page, "chapter29");
  await page.keyboard.press("Space");
  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down("r");
  await page.keyboard.press("Space");
  await shows(page, "Turn 2");
});

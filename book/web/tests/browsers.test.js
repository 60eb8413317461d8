// A short visit in each of the other browser engines. All the other tests use Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BROWSERS, KEYS, launch } from "./webdriver.js";

/** Opens a chapter, and starts its first panel with seed 7. */
async function play(browser, chapter) {
  await browser.open(`${chapter}.html`);
  await browser.click(".panel .bar input");
  await browser.press(`7${KEYS.enter}`);
  await browser.find(".panel :is(.entry input, canvas[aria-label]):focus");
}

async function playSonar(browser) {
  await play(browser, "chapter9");
  await browser.press(`n${KEYS.enter}`);
  await browser.click(".cell[title='30 7']");
  await browser.find(".messages", "The nearest chest is 7 away.");
  const corner = () => document.querySelector(".cell").getBoundingClientRect().top;
  const before = await browser.evaluate(corner);
  await browser.press(`35 2${KEYS.enter}`);
  await browser.find(".messages", "18 devices left, and 2 chests");
  assert.ok(Math.abs((await browser.evaluate(corner)) - before) <= 2);

  await browser.press(KEYS.escape + KEYS.right);
  await browser.find("main h1", "The whole game");
  await browser.back();
  await browser.find(".messages", "18 devices left, and 2 chests");
}

async function playQuest(browser) {
  await play(browser, "chapter24");
  await browser.press(KEYS.right.repeat(4));
  await browser.click(".panel .name");
  await browser.press(KEYS.up.repeat(8));
  await browser.find("canvas", "You win!");
  const [red, green, blue] = await browser.evaluate(() => {
    const canvas = document.querySelector(".panel canvas");
    return [
      ...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data,
    ];
  });
  assert.ok(green > 120 && green > red && green > blue, "the middle of the meadow is grass");
}

async function playBinarySudoku(browser) {
  await play(browser, "chapter18");
  await browser.click("canvas");
  // It asks only if the click was a move.
  await browser.press("n");
  await browser.find("canvas", "Press N again");
}

async function showSlides(browser) {
  await browser.open("chapter1.html");
  await browser.press("p");
  await browser.find(".slide-title", "1. Coordinates");
  await browser.press(KEYS.right);
  await browser.click(".panel.on-slide .bar button");
  await browser.find(".entry input:focus");
  await browser.press(`5${KEYS.enter}`);
  await browser.find(".screen", "[8] 5");

  await browser.press(KEYS.pageDown);
  await browser.find(".slide-title", "Two numbers name a cell");
  const fits = () =>
    [...document.querySelectorAll("main > .on-slide")].map((part) => {
      const { width, right, bottom } = part.getBoundingClientRect();
      return width > 0 && right <= innerWidth && bottom <= innerHeight;
    });
  for (let slide = 4; slide <= 10; slide++) {
    await browser.press(KEYS.right);
    await browser.find(".slide-counter", `${slide} /`);
    assert.deepEqual(new Set(await browser.evaluate(fits)), new Set([true]), `slide ${slide}`);
  }
  await browser.press(KEYS.escape);
  await browser.find("main h1", "1. Coordinates");
}

for (const [name, options] of Object.entries(BROWSERS)) {
  test(name, async (test) => {
    const browser = await launch(test, options);
    await test.test("a console panel takes keys and clicks", () => playSonar(browser));
    await test.test("a window panel takes keys, and paints", () => playQuest(browser));
    await test.test("a window panel takes clicks", () => playBinarySudoku(browser));
    await test.test("the slides step, fit, and hold a panel", () => showSlides(browser));
  });
}

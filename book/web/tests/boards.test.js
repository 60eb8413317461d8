// Seeing a console panel's board, and pointing at it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, act, open, play, screen, type } from "./site.js";

const DEVICES = { desktop: {}, phone: PHONE };

async function ocean(chapter, device) {
  return skipToBoard(await play(await open(`${chapter}.html`, device), chapter));
}

/** Presses Enter or says no until the board takes clicks. */
async function skipToBoard(panel) {
  while ((await panel.locator(".cell").count()) === 0) {
    await type(panel, (await screen(panel)).endsWith("(y/n) ") ? "n" : "");
  }
  return panel;
}

function cell(panel, place) {
  return panel.getByTitle(place, { exact: true });
}

/** A screen scrolls by whole pixels, so what keeps its place may still be a pixel or two out. */
async function assertStill(part, before) {
  const { x, y } = await part.boundingBox();
  assert.ok(Math.hypot(x - before.x, y - before.y) <= 2, `${before.x} ${before.y} to ${x} ${y}`);
}

test("a tap only aims, the arrows correct it, and Enter drops the device", async () => {
  const panel = await ocean("chapter9", PHONE);
  const before = await screen(panel);
  // This cell lies beyond the phone's right edge.
  for (const place of ["56 7", "56 7", "57 8"]) await cell(panel, place).tap();
  for (const arrow of ["Right", "Right", "Right", "Up"]) await panel.getByLabel(arrow).tap();
  assert.equal(await panel.locator(".aimed").getAttribute("title"), "59 7");
  assert.equal(await screen(panel), before);
  assert.notEqual(await panel.evaluate(() => document.activeElement.tagName), "INPUT");

  const aimed = await cell(panel, "59 7").boundingBox();
  await act(panel, () => panel.getByText("Enter", { exact: true }).tap());
  assert.ok((await screen(panel)).startsWith(`${before}59 7\n`));
  await assertStill(cell(panel, "59 7"), aimed);
  const prompt = await panel.locator(".sentence").last().boundingBox();
  assert.ok(prompt.x >= 0 && prompt.x + prompt.width <= PHONE.viewport.width);
});

test("a double click plays once, on a cell and on Enter", async () => {
  const panel = await ocean("chapter9");
  await act(panel, () => cell(panel, "10 5").dblclick({ delay: 60 }));
  await panel.getByLabel("Your line").fill("20 5");
  await act(panel, () => panel.getByText("Enter", { exact: true }).dblclick({ delay: 60 }));
  await type(panel, "quit");
  const answers = [...(await screen(panel)).matchAll(/where\? (.*)/g)].map((match) => match[1]);
  assert.deepEqual(answers, ["10 5", "20 5", "quit"]);
});

for (const chapter of ["chapter6", "chapter7", "chapter8", "chapter9", "chapter11"]) {
  test(`the board of ${chapter} stays under the pointer, after a refusal too`, async () => {
    const panel = await ocean(chapter);
    const corner = await cell(panel, "0 0").boundingBox();
    for (const place of ["10 5", "10 5", "20 7"]) {
      await act(panel, () => cell(panel, place).click());
      await assertStill(cell(panel, "0 0"), corner);
    }
    await type(panel, "99 99");
    await assertStill(cell(panel, "0 0"), corner);
  });
}

for (const height of [40, 90]) {
  test(`a board of ${height} rows stays under the pointer, and its message is in view`, async () => {
    const panel = await play(await open("chapter11.html"), "chapter11");
    for (const line of ["n", "30", String(height)]) await type(panel, line);
    await skipToBoard(panel);
    for (const place of ["5 3", "6 4", `5 ${height - 1}`]) {
      await cell(panel, place).evaluate((cell) => cell.scrollIntoView({ block: "center" }));
      const before = await cell(panel, place).boundingBox();
      await act(panel, () => panel.page().mouse.click(before.x + 2, before.y + 2));
      await assertStill(cell(panel, place), before);
      const view = await panel.locator(".screen").boundingBox();
      assert.ok((await panel.locator(".messages").boundingBox()).y < view.y + view.height - 50);
    }
  });
}

/** Is all of the element's text between the phone's edges? This runs in the page. */
function isOnScreen(element, symbol) {
  const range = new Range();
  range.selectNodeContents(element);
  if (symbol) {
    range.setStart(element.lastChild, element.lastChild.data.indexOf(symbol));
    range.collapse(true);
  }
  const { left, right } = range.getBoundingClientRect();
  return left >= 0 && right < innerWidth;
}

test("on a phone, a row's number stays in view at the far end of the row", async () => {
  const panel = await ocean("chapter9", PHONE);
  await cell(panel, "57 7").tap();
  assert.ok(!(await cell(panel, "0 7").evaluate(isOnScreen)));
  assert.ok(await panel.locator(".row-number", { hasText: " 7 " }).last().evaluate(isOnScreen));
});

test("on a phone, the @ that was asked for and a long rule are in view", async () => {
  const panel = await play(await open("chapter1.html", PHONE), "chapter1");
  for (const line of ["57", "3"]) await type(panel, line);
  assert.ok(await panel.getByText("..@").evaluate(isOnScreen, "@"));

  const rules = await play(await open("chapter12.html", PHONE), "challenge12");
  assert.ok(await rules.locator(".sentence", { hasText: "lifeline" }).evaluate(isOnScreen));
});

/** Each chapter's lines, and then the first line that must still be on its screen. */
const TALL = [
  ["chapter6", ["3 3"], "Square rings:"],
  ["chapter21", ["5"], "01234567890123456789", -2],
];

for (const [name, device] of Object.entries(DEVICES)) {
  test(`on a ${name}, the newest boards are whole, and their prompt is in view`, async () => {
    for (const [chapter, lines, text, index = -1] of TALL) {
      const page = await open(`${chapter}.html`, device);
      const panel = await play(page, chapter);
      for (const line of lines) await type(panel, line);
      const top = await panel.locator(".screen").getByText(text).nth(index).boundingBox();
      const prompt = await panel.locator(".sentence").last().boundingBox();
      const box = await panel.locator(".screen").boundingBox();
      const bottom = Math.min(box.y + box.height, page.viewportSize().height);
      assert.ok(top.y >= box.y && prompt.y + prompt.height <= bottom, chapter);
    }
  });
}

/** The least contrast of any text in a panel, by the formula of WCAG. This runs in the page. */
function leastContrast(panel) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const luminance = (colour) => {
    const [red, green, blue] = colour.match(/[\d.]+/g).map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const behind = (part) => {
    const colour = getComputedStyle(part).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(part.parentElement) : colour;
  };
  const contrast = (part, pseudo) => {
    const ratio = luminance(getComputedStyle(part, pseudo).color) / luminance(behind(part));
    return Math.max(ratio, 1 / ratio);
  };
  return Math.min(
    ...[...panel.querySelectorAll("*")].map((part) => contrast(part)),
    ...[...panel.querySelectorAll("input")].map((part) => contrast(part, "::placeholder")),
  );
}

test("all text has a contrast of 4.5 in every theme, on a marked cell too", async () => {
  const panel = await ocean("chapter9");
  await panel.getByLabel("Your line").fill("3 3");
  await cell(panel, "9 9").hover();
  assert.equal(await panel.locator(".aimed, .cell:hover").count(), 2);
  for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
    await panel.page().locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
    await panel.page().locator(`html.${theme}`).waitFor();
    const contrast = await panel.evaluate(leastContrast);
    assert.ok(contrast >= 4.5, `${theme}: ${contrast}`);
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, act, open, openAt, play, screen, type, visit } from "./site.js";

const shown = (page) => page.locator("main").innerText();
const counter = (page) => page.locator(".slide-counter").textContent();

test("one key opens the slides, and they step both ways with a live panel", async () => {
  const page = await open("chapter1.html");
  const title = page.locator(".slide-title");
  await page.keyboard.press("p");
  assert.equal(await title.textContent(), "1. Coordinates");

  await page.keyboard.press("ArrowRight");
  const panel = await play(page, "chapter1");
  await type(panel, "5");
  await page.keyboard.press("PageDown");
  assert.equal(await title.textContent(), "Two numbers name a cell");
  assert.equal(await page.locator("main > :visible").count(), 1);

  await page.keyboard.press("ArrowLeft");
  assert.match(await screen(panel), /\[8\] 5\n/);

  await page.keyboard.press("Escape");
  assert.ok((await page.locator("main > :visible").count()) > 50);
});

test("a challenge plays on a slide of its own, and then each task has one", async () => {
  const page = await open("chapter1.html#slide-1");
  await page.locator(".slide-title").waitFor();
  const challenge = page.locator(".panel[data-example=challenge1]");
  const slides = Number((await page.locator(".slide-counter").textContent()).split("/")[1]);
  for (let slide = 1; slide < slides && !(await challenge.isVisible()); slide++) {
    await page.keyboard.press("PageDown");
  }
  await type(await play(page, "challenge1"), "5");
  assert.equal(await page.locator(".panel:visible").count(), 1);

  for (const number of [1, 2, 3]) {
    await page.keyboard.press("PageDown");
    assert.match(await page.locator(".task:visible").innerText(), new RegExp(`^Task ${number}`));
  }
});

test("a clicker's keys reveal an answer, and fold it again", async () => {
  const page = await openAt("chapter6.html", "#going-further");
  const question = await shown(page);
  assert.match(question, /What shape are its rings/);
  assert.doesNotMatch(question, /diamonds/);
  for (const [forward, back] of [
    ["PageDown", "PageUp"],
    ["ArrowRight", "ArrowLeft"],
    ["ArrowDown", "ArrowUp"],
    ["Space", "PageUp"],
  ]) {
    await page.keyboard.press(forward);
    assert.match(await shown(page), /What shape are its rings[^]*diamonds/);
    await page.keyboard.press(back);
    assert.equal(await shown(page), question);
  }
  await page.locator("summary:visible").click();
  assert.match(await shown(page), /diamonds/);
  await page.locator("summary:visible").click();
  assert.equal(await shown(page), question);
});

test("the slides go back into the chapter before, and on into the next", async () => {
  const page = await openAt("chapter2.html", "main h1");
  await page.keyboard.press("ArrowLeft");
  await page.waitForURL(/chapter1\.html#slide-\d+$/);
  assert.match(await counter(page), /^(\d+) \/ \1$/);
  await page.keyboard.press("Space");
  await page.waitForURL(/chapter2\.html#slide-1$/);
});

test("no key opens the search or the help behind the slides", async () => {
  const page = await openAt("chapter3.html", "main h1");
  for (const key of ["s", "/", "?", "ArrowRight"]) await page.keyboard.press(key);
  assert.match(await counter(page), /^2 /);
  await page.keyboard.press("p");
  assert.ok(await page.locator("#mdbook-searchbar").isHidden());
  assert.ok(await page.locator("#mdbook-help-popup").isHidden());
});

test("a long table keeps its head, and a long output is split between its boards", async () => {
  const page = await openAt("glossary.html", "main h1");
  assert.match(await shown(page), /^word\s+meaning\s+chapter\s+A\*/);
  await page.keyboard.press("PageDown");
  assert.match(await shown(page), /^word\s+meaning\s+chapter\s+(?!A\*)\S/);

  await visit(page, "chapter6.html");
  await page.keyboard.press("p");
  assert.match(await shown(page), /^Square rings/);
  await page.keyboard.press("PageDown");
  assert.match(await shown(page), /^Round rings/);
});

test("a tall figure is shown in halves, and is whole again afterwards", async () => {
  const page = await openAt("chapter20.html", "#reversing");
  const drawing = page.locator("#reversing ~ figure svg").first();
  const view = async () => (await drawing.getAttribute("viewBox")).split(" ").map(Number);
  const upper = await view();
  await page.keyboard.press("PageDown");
  const lower = await view();
  await page.keyboard.press("Escape");
  assert.deepEqual([upper[1], lower[1]], [0, upper[3]]);
  assert.equal(Math.round(upper[3] + lower[3]), (await view())[3]);
});

test("a smaller window gets more slides, and stays at its place", async () => {
  const page = await openAt("glossary.html", "main h1");
  await page.keyboard.press("PageDown");
  const [before, row] = [await counter(page), await page.locator("td:visible").first().innerText()];
  await page.setViewportSize(PHONE.viewport);
  await page.locator(".slide-counter", { hasNotText: before }).waitFor();
  assert.ok((await shown(page)).includes(row));
});

for (const example of ["chapter9", "chapter18", "chapter24"]) {
  test(`the game of ${example} fits its slide, and keeps its keys`, async () => {
    const page = await openAt(`${example}.html`, `.panel[data-example=${example}]`);
    const panel = await play(page, example);
    const before = await counter(page);
    for (const key of ["ArrowRight", "Space", "p"]) await page.keyboard.press(key);
    assert.equal(await counter(page), before);

    const { y, height } = await panel.boundingBox();
    assert.ok(height > 600 && y + height <= 720);
    assert.ok(await panel.evaluate((box) => box.scrollHeight <= box.clientHeight));
  });
}

test("Enter starts a slide's game, and after a look at another slide it can be typed to", async () => {
  const page = await openAt("chapter14.html", ".panel");
  const [panel, before] = [page.locator(".panel:visible"), await counter(page)];
  await page.keyboard.press("Enter");
  await panel.locator(".entry input:focus").waitFor();
  for (const line of ["3 3 deep", "p"]) {
    for (const key of ["PageDown", "PageUp"]) await page.keyboard.press(key);
    await act(panel, () => page.keyboard.type(`${line}\n`));
    assert.ok((await screen(panel)).includes(`fire where? ${line}\n`));
  }
  assert.equal(await counter(page), before);
});

test("the whole ocean of a game is on its slide, in large type", async () => {
  const page = await openAt("chapter9.html", ".panel");
  const panel = await play(page, "chapter9");
  await type(panel, "n");
  const view = await panel.locator(".screen").boundingBox();
  const first = await panel.locator(".cell").first().boundingBox();
  const last = await panel.locator(".cell").last().boundingBox();
  assert.ok(first.y > view.y && last.y + last.height < view.y + view.height);
  assert.ok(first.width >= 18 * 0.59);
});

/** Waits until the line is inside the screen, which is scrolled to its end and inside the slide. */
async function showsFrom(panel, line) {
  const holds = ([screen, line]) => {
    const { top, bottom } = screen.getBoundingClientRect();
    const end = screen.lastElementChild.getBoundingClientRect().bottom;
    return line.getBoundingClientRect().top >= top && end <= bottom && bottom <= innerHeight;
  };
  const parts = [await panel.locator(".screen").elementHandle(), await line.elementHandle()];
  await panel.page().waitForFunction(holds, parts);
}

// A browser's own bars leave 600px of a projector's 720.
for (const height of [720, 600]) {
  test(`the tallest boards are whole on a slide that is ${height}px high`, async () => {
    for (const [example, line, top] of [
      ["chapter6", "3 3", "Square rings:"],
      ["chapter21", "5", "Level 1 to 6?"],
    ]) {
      const viewport = { width: 1280, height };
      const panel = await play(await openAt(`${example}.html`, ".panel", { viewport }), example);
      await type(panel, line);
      await showsFrom(panel, panel.locator(".screen").getByText(top).last());
    }
  });
}

test("a board is whole when its game was begun in the page, or restored out of sight", async () => {
  const page = await open("chapter21.html");
  const panel = await play(page, "chapter21");
  for (const line of ["4", "u", "d"]) await type(panel, line);
  const top = panel.locator(".sentence", { hasText: /\? d$/m });
  await panel.evaluate((part) => scrollBy(0, part.getBoundingClientRect().top - 20));
  for (const key of ["Escape", "p"]) await page.keyboard.press(key);
  await showsFrom(panel, top);

  // The program comes only once another slide is shown.
  await page.keyboard.press("PageDown");
  await page.context().route(/\.wasm$/, async (route) => {
    await page.locator(".slide-title").waitFor();
    await route.continue();
  });
  await page.reload();
  await page.locator(".screen").waitFor({ state: "attached" });
  await page.keyboard.press("PageUp");
  await showsFrom(panel, top);
});

test("the slides work in a browser that has no checkVisibility", async () => {
  const page = await open("chapter1.html");
  await page.evaluate(() => delete Element.prototype.checkVisibility);
  for (const key of ["p", "PageDown", "PageDown"]) await page.keyboard.press(key);
  assert.match(await counter(page), /^3 /);
});

test("Escape and then P comes back to the same slide, but not after some scrolling", async () => {
  const page = await openAt("chapter3.html", ".steps");
  for (let slide = 0; slide < 6; slide++) {
    await page.keyboard.press("PageDown");
    const before = await counter(page);
    for (const key of ["Escape", "p"]) await page.keyboard.press(key);
    assert.equal(await counter(page), before);
  }
  await page.keyboard.press("Escape");
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press("p");
  assert.match(await counter(page), /^1 /);
});

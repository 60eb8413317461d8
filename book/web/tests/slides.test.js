import assert from "node:assert/strict";
import { test } from "node:test";
import { PAGES, open, play, screen, type } from "./site.js";

test("one key opens the slides, and they step both ways with notes and a live panel", async () => {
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

  await page.keyboard.press("n");
  assert.match(await page.locator(".slide-notes").innerText(), /3 min.*Ask the room[^]*Our ocean/);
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

for (const file of PAGES.filter((file) => file.startsWith("chapter"))) {
  test(`the slides of ${file} show every listing, figure, panel and task, and lead on`, async () => {
    const page = await open(`${file}#slide-1`);
    await page.locator(".slide-title").waitFor();
    const unseen = await page.evaluate(() => {
      const parts = "main > :is(pre, figure, details, .panel, .task)";
      const unseen = new Set(document.querySelectorAll(parts));
      const count = Number(document.querySelector(".slide-counter").textContent.split("/")[1]);
      for (let slide = 1; slide <= count; slide++) {
        for (const part of unseen) if (part.checkVisibility()) unseen.delete(part);
        if (slide < count)
          document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
      }
      return unseen.size;
    });
    assert.equal(unseen, 0);
    await page.keyboard.press("ArrowRight");
    await page.waitForURL((url) => !url.pathname.endsWith(file) && url.hash === "#slide-1");
  });
}

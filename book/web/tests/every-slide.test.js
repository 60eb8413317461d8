// Every slide of every page, on a projector of 1280 × 720.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOOK_PAGES, open, visit } from "./site.js";

/** Runs in the page: steps through its slides, and lists what is wrong with them. */
function faultsOfSlides() {
  const SMALLEST_TEXT = 18;
  /** A figure cannot be split, so it may be nearly as small as it is in the page. */
  const SMALLEST_FIGURE = 0.9;

  const main = document.querySelector("main");
  const counter = document.querySelector(".slide-counter");
  const title = document.querySelector(".slide-title");
  const isShown = (element) => element.getClientRects().length > 0;
  const unseen = new Set(
    main.querySelectorAll(".line, tr, figure, .panel, :is(details, .task) :is(p, li)"),
  );
  const faults = new Set();

  function check(fault) {
    const parts = [...main.children].filter(isShown);
    const shown = parts.flatMap((part) => [part, ...part.querySelectorAll("*:not(svg *)")]);
    if (parts.length === 0) fault("is empty");
    if (title.scrollWidth > title.clientWidth) fault("cuts its title off");

    const stage = main.getBoundingClientRect();
    if (stage.right > innerWidth || stage.bottom > innerHeight) fault("leaves the screen");
    for (const element of [main, ...shown.filter(isShown)]) {
      unseen.delete(element);
      const { left, top, right, bottom, width } = element.getBoundingClientRect();
      const outside = [
        stage.left - left,
        stage.top - top,
        right - stage.right,
        bottom - stage.bottom,
      ];
      if (Math.max(...outside) > 1) fault("overflows");

      const style = getComputedStyle(element);
      const hidden = Math.max(
        element.scrollWidth - element.clientWidth,
        element.scrollHeight - element.clientHeight,
      );
      if (style.overflowX === "auto" && hidden > 1) fault("scrolls");

      const hasText = [...element.childNodes].some((node) => node.data?.trim());
      if (hasText && !element.closest(".panel") && parseFloat(style.fontSize) < SMALLEST_TEXT) {
        fault(`has text of ${style.fontSize}`);
      }
      const scale = element.matches("svg") ? width / element.viewBox.baseVal.width : 1;
      if (scale < SMALLEST_FIGURE) fault(`shrinks its figure to ${scale.toFixed(2)}`);
    }
  }

  const count = Number(counter.textContent.split("/")[1]);
  for (let slide = 1; slide <= count; slide++) {
    check((what) => faults.add(`slide ${slide}, "${title.textContent}", ${what}`));
    if (slide < count) main.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
  }
  for (const element of unseen) faults.add(`no slide shows "${element.textContent.slice(0, 40)}"`);
  return [...faults];
}

async function faultsOf(page) {
  await page.locator(".slide-title").waitFor();
  return page.evaluate(faultsOfSlides);
}

test("every slide fits and is large enough to read, and nothing is left out", async () => {
  const page = await open("index.html");
  const faults = [];
  for (const file of BOOK_PAGES) {
    await visit(page, `${file}#slide-1`);
    faults.push(...(await faultsOf(page)).map((fault) => `${file}: ${fault}`));
  }
  assert.equal(faults.length, 0, faults.join("\n"));
});

test("a slide that overflows, or has small text, is noticed", async () => {
  const page = await open("credits.html");
  await page.addStyleTag({ content: "main p { font-size: 9px; min-height: 900px }" });
  await page.keyboard.press("p");
  const faults = (await faultsOf(page)).join("\n");
  assert.match(faults, /overflows/);
  assert.match(faults, /has text of 9px/);
});

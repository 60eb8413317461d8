import assert from "node:assert/strict";
import { test } from "node:test";
import { ON_DISK, PHONE, onPaper, open } from "./site.js";

const moveOf = (page) => page.locator(".steps", { hasText: "chapter3_move.rs" });

/** The marked line, and the captions that can be seen. */
function shownIn(steps) {
  return steps.evaluate((part) => {
    const isSeen = (figure) => figure.offsetHeight > 0 && getComputedStyle(figure).opacity === "1";
    const figures = [...part.querySelectorAll("figure")].filter(isSeen);
    const captions = figures.map((figure) => figure.querySelector("figcaption span").textContent);
    return [part.querySelector(".line.current").textContent.trim(), ...captions].join("\n");
  });
}

test("the keys step through a figure, stop at its ends, and turn no page", async () => {
  const page = await open(`${ON_DISK}chapter3.html`);
  const steps = moveOf(page);
  const { height } = await steps.boundingBox();
  assert.match(await shownIn(steps), /^let row = .*\nrow owns two waves.*$/);
  await steps.getByRole("button", { name: "Next" }).press("Enter");
  assert.match(await shownIn(steps), /^let mut kept = row;\nThe list moves.*$/);
  for (let press = 0; press < 5; press++) await page.keyboard.press("ArrowRight");
  assert.match(await shownIn(steps), /^}\n.*freed.*$/);
  assert.equal(await steps.locator("[aria-live]").innerText(), "Step 4 of 4");
  assert.equal((await steps.boundingBox()).height, height);
  await page.keyboard.press("ArrowLeft");
  assert.match(await shownIn(steps), /^kept\[0\]/);
  assert.match(page.url(), /chapter3\.html$/);
});

test("a screen reader gets every step in words", async () => {
  const words = await moveOf(await open("chapter3.html")).ariaSnapshot();
  assert.match(words, /row owns waves\. May read: yes\. May change: no\. May move: yes/);
  assert.match(words, /row has moved away[^]*let mut kept = row;[^]*On the heap, waves: freed/);
});

test("each step is a slide, beside its listing", async () => {
  const page = await open("chapter3.html");
  const steps = moveOf(page);
  await steps.evaluate((part) => scrollBy(0, part.getBoundingClientRect().top - 20));
  await page.keyboard.press("p");
  for (const shown of [/^let row.*\n.*$/, /^let mut kept.*\n.*$/, /^kept.*\n.*$/, /^}\n.*$/]) {
    assert.match(await shownIn(steps), shown);
    assert.ok(await steps.locator("pre").isVisible());
    await page.keyboard.press("PageDown");
  }
  assert.ok(await steps.isHidden());
});

test("on a phone, every drawing fits with no swiping, and a tap steps", async () => {
  for (const chapter of [19, 30, 3]) {
    const page = await open(`chapter${chapter}.html`, PHONE);
    const widths = await page
      .locator(".steps .drawing")
      .evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth));
    assert.deepEqual(new Set(widths), new Set([0]));
    const steps = page.locator(".steps").first();
    await steps.getByRole("button", { name: "Next" }).tap();
    assert.match(await steps.locator("[aria-live]").innerText(), /^Step 2/);
  }
});

test("on paper, all the steps stand apart, each with its line", async () => {
  const page = await open("chapter3.html");
  await onPaper(page);
  const steps = moveOf(page);
  assert.equal((await shownIn(steps)).split("\n").length, 1 + 4);
  const boxes = await Promise.all(
    (await steps.locator("figure").all()).map((f) => f.boundingBox()),
  );
  assert.equal(new Set(boxes.map(({ x, y }) => `${x} ${y}`)).size, 4);
  assert.match(await steps.innerText(), /let mut kept = row;\s+The list moves/);
  assert.doesNotMatch(await steps.innerText(), /Next/);
});

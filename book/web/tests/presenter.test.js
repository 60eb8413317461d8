import assert from "node:assert/strict";
import { test } from "node:test";
import { ON_DISK, open } from "./site.js";

async function openBoth(address) {
  const page = await open(address);
  await page.locator(".slide-title").waitFor();
  const [notes] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("n")]);
  await notes.locator(".notes h1").waitFor();
  return [page, notes];
}

async function stepTo(page, title) {
  while ((await page.locator(".slide-title").textContent()) !== title) {
    await page.keyboard.press("PageDown");
  }
}

const waitFor = (notes, text) => notes.locator(".notes", { hasText: text }).waitFor();

for (const [where, site] of [
  ["a server", ""],
  ["the disk", ON_DISK],
]) {
  test(`from ${where}, the notes have a window that keeps in step with the slides`, async () => {
    const [page, notes] = await openBoth(`${site}chapter1.html#slide-1`);
    await stepTo(page, "Two numbers name a cell");
    await waitFor(notes, /Two numbers name a cell.*3 min.*Ask the room.*Our ocean/s);
    assert.doesNotMatch(await page.locator("body").innerText(), /Ask the room|Our ocean/);

    await notes.keyboard.press("PageUp");
    await page.locator(".slide-title", { hasText: "1. Coordinates" }).waitFor();

    await page.keyboard.press("End");
    await waitFor(notes, "Next: the next page");
    await notes.getByRole("button", { name: "Next" }).click();
    await waitFor(notes, "2. Lists · slide 1 /");
    await notes.keyboard.press("Space");
    await page.waitForURL(/chapter2\.html#slide-2$/);

    await page.keyboard.press("p");
    await waitFor(notes, "The slides are closed");
  });
}

test("the leader reads a section's note before its first slide is shown", async () => {
  const [page, notes] = await openBoth("chapter1.html#slide-1");
  await stepTo(page, "Two numbers name a cell");
  await page.keyboard.press("PageUp");
  await waitFor(notes, /Next: Two numbers name a cell\s*Ask the room to point at/);
});

test("the leader reads an answer before the room does", async () => {
  const [page, notes] = await openBoth("chapter6.html#slide-1");
  await stepTo(page, "Going further");
  await waitFor(notes, /Next: the answer.*diamonds/s);
  assert.doesNotMatch(await page.locator("body").innerText(), /diamonds/);
});

test("the timer counts from the chapter's start, says when it is late, and restarts", async () => {
  const [page, notes] = await openBoth("chapter1.html#slide-3");
  await page.clock.setFixedTime((await notes.evaluate(() => Date.now())) + 10 * 60_000);
  await notes.locator("[role=timer].late", { hasText: /^1\d:\d\d$/ }).waitFor();
  await notes.getByRole("button", { name: "Restart" }).click();
  assert.equal(await notes.locator("[role=timer]:not(.late)").textContent(), "0:00");
});

test("a blocked window is explained", async () => {
  const page = await open("chapter1.html");
  await page.evaluate(() => (window.open = () => null));
  for (const key of ["p", "n"]) await page.keyboard.press(key);
  assert.match(await page.locator(".slide-problem").innerText(), /Allow pop-ups/);
});

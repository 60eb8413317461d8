import assert from "node:assert/strict";
import { test } from "node:test";
import { BOOK_PAGES, EXAMPLES, PHONE, native, open, sizeOf } from "./site.js";
import { act, play, screen, started, type, visit, watchCanvas } from "./site.js";

/** The examples that a page must play: a chapter's own, and its challenge. */
function examplesOf(file) {
  if (["start.html", "index.html"].includes(file)) return ["chapter9"];
  return EXAMPLES.filter((name) => `${name.replace("challenge", "chapter")}.html` === file);
}

/** What in a panel is too small to read. This runs in the page. */
function tooSmall(panel) {
  const isSmall = (part) => parseFloat(getComputedStyle(part).fontSize) < 12;
  const parts = [...panel.querySelectorAll("*")].filter(isSmall);
  const words = window.painted.filter(({ text, size }) => size < 12 && /[a-z]{2}/i.test(text));
  return [...words, ...parts.map((part) => part.className)];
}

test("every page loads, and each of its panels starts, fits a phone and can be read", async () => {
  const page = await open("credits.html", PHONE);
  for (const file of ["index.html", ...BOOK_PAGES]) {
    page.downloads.length = 0;
    await visit(page, file);
    assert.ok(!page.downloads.some((url) => url.endsWith(".wasm")), file);
    const scripts = page.downloads.filter((url) => url.startsWith("play/"));
    await watchCanvas(page);

    for (const example of examplesOf(file)) {
      page.downloads.length = 0;
      const panel = await play(page, example);
      assert.equal(await panel.locator(".problem").textContent(), "", example);
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        example,
      );
      assert.deepEqual({ [example]: await panel.evaluate(tooSmall) }, { [example]: [] });

      const files = page.downloads.filter((url) => url.startsWith("play/"));
      const programs = files.filter((url) => url.endsWith(".wasm"));
      assert.deepEqual(programs, [`play/${example}.wasm`]);
      const sizes = await Promise.all([...scripts, ...files].map(sizeOf));
      assert.ok(sizes.reduce((sum, size) => sum + size) <= 1_500_000, example);
    }
  }
});

test("a chapter and its challenge play side by side, each with its own seed and lines", async () => {
  const page = await open("chapter1.html");
  const chapter = await play(page, "chapter1");
  await type(chapter, "5");
  const before = await screen(chapter);

  const challenge = await play(page, "challenge1", 12);
  const typed = ["0", "0", "10", "4", "30", "2", "36", "2"];
  for (const line of typed) await type(challenge, line);
  assert.equal(await screen(challenge), native("challenge1", 12, typed));
  assert.equal(await screen(chapter), before);

  await play(page, "challenge1");
  await type(chapter, "3");
  assert.match(await screen(chapter), /\] 5\n.*\] 3\n/);
});

test("Sonar is won by typing and clicking, and its text is that of the native run", async () => {
  const page = await open("chapter9.html");
  const panel = await play(page, "chapter9");
  const typed = ["yes", "", "", "² 1", "(10, 7)"];
  const clicked = ["30 7", "38 6", "35 2", "46 10", "49 0"];
  for (const line of typed) await type(panel, line);
  for (const cell of clicked)
    await act(panel, () => panel.getByTitle(cell, { exact: true }).click());

  assert.match(await screen(panel), /You win!.*\nPlay again\? \(y\/n\) $/);
  assert.equal(await panel.locator(".cell").count(), 0);
  await type(panel, "no");
  assert.equal(await screen(panel), native("chapter9", 7, [...typed, ...clicked, "no"]));
  assert.ok(!(await panel.getByLabel("Your line").isEditable()));
});

test("what a reader types stays text", async () => {
  const page = await open("chapter8.html");
  const panel = await play(page, "chapter8");
  const line = "<img src=x onerror=console.error(1)>";
  await type(panel, line);
  assert.ok((await screen(panel)).includes(line));
  assert.equal(await page.locator(".panel img").count(), 0);
});

test("a restart keeps to its seed, and a bad seed is refused with the limits", async () => {
  const page = await open("chapter4.html");
  const panel = await play(page, "chapter4", 2n ** 64n - 1n);
  const first = await screen(panel);
  await type(panel, "1");
  await play(page, "chapter4", 2n ** 64n - 1n);
  assert.equal(await screen(panel), first);

  for (const seed of ["-1", "seven", 2n ** 64n]) {
    await play(page, "chapter4", seed);
    assert.match(await panel.locator(".problem").textContent(), /from 0 to 18446744073709551615/);
  }
});

test("Restart plays the seed that is shown, and New seed draws another", async () => {
  const page = await open("chapter4.html");
  const panel = await play(page, "chapter4", "");
  const [seed, first] = [await panel.getByLabel("Seed").inputValue(), await screen(panel)];
  assert.match(seed, /^\d+$/);
  await type(panel, "1");
  await act(panel, () => panel.getByText("Restart").click());
  assert.equal(await screen(panel), first);
  assert.equal(await panel.getByLabel("Seed").inputValue(), seed);

  // No seed that is drawn has seven digits.
  await play(page, "chapter4", 1234567);
  await act(panel, () => panel.getByText("New seed").click());
  assert.match(await panel.getByLabel("Seed").inputValue(), /^\d{1,6}$/);
});

test("a click anywhere leaves the keys with the game, and Back finds it again", async () => {
  const page = await open("chapter9.html");
  const panel = await play(page, "chapter9");
  await type(panel, "n");
  for (const part of [".name", ".screen", ".entry button", ".cell >> nth=70"]) {
    await page.keyboard.press("Escape");
    await panel.locator(part).click();
    for (const key of ["ArrowRight", "s"]) await page.keyboard.press(key);
    assert.equal(await panel.getByLabel("Your line").inputValue(), "s", part);
    await panel.getByLabel("Your line").clear();
  }
  await panel.getByText("You have 19 devices").first().waitFor();
  const before = await screen(panel);

  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await page.waitForURL((url) => !url.pathname.endsWith("chapter9.html"));
  await page.goBack();
  await started(panel);
  assert.equal(await screen(panel), before);
  await type(panel, "3 3");
  assert.match(await screen(panel), /You have 18 devices/);
});

test("a page offers no map file, and its last level says that it cannot be won", async () => {
  const panel = await play(await open("chapter21.html"), "chapter21");
  for (const line of ["0", "6"]) await type(panel, line);
  assert.match(await screen(panel), /^Level 1 to 6\? .*\nSorry, a web page cannot open a file/);
  assert.match(await screen(panel), /6\nThis level cannot be won/);
});

test("keys in a panel reach neither the book nor the slides", async () => {
  const page = await open("chapter2.html");
  const panel = await play(page, "chapter2");
  await panel.locator(".screen").focus();
  for (const key of ["ArrowRight", "ArrowLeft", "s"]) await page.keyboard.press(key);
  await panel.getByLabel("Your line").pressSequentially("stop");
  assert.equal(await panel.getByLabel("Your line").inputValue(), "stop");
  assert.match(page.url(), /chapter2\.html$/);
});

test("a fleet that was shown is wiped, even by a player who quits", async () => {
  const page = await open("chapter14.html");
  const panel = await play(page, "chapter14");
  for (const line of ["", "quit"]) {
    await type(panel, "show");
    assert.match(await screen(panel), /DDDD|JJJ/);
    await type(panel, line);
    assert.doesNotMatch(await screen(panel), /DDDD|JJJ/);
  }
});

test("a double click at the right end of Play here keeps the seed", async () => {
  const page = await open("chapter4.html");
  const panel = page.locator(".panel").first();
  await panel.getByLabel("Seed").fill("1234567");
  const { width } = await panel.getByText("Play here").boundingBox();
  await panel.getByText("Play here").dblclick({ position: { x: width - 3, y: 10 } });
  await started(panel);
  assert.equal(await panel.getByLabel("Seed").inputValue(), "1234567");
});

test("after a reload or Back, a game's field is where it was", async () => {
  const page = await open("chapter9.html", PHONE);
  const panel = await play(page, "chapter9");
  for (const line of ["n", "3 3", "9 9"]) await type(panel, line);
  const before = await panel.locator(".entry").boundingBox();
  const awayAndBack = () => visit(page, "credits.html").then(() => page.goBack());
  for (const comeBack of [() => page.reload(), awayAndBack]) {
    await comeBack();
    await started(panel);
    const isAt = (y) =>
      Math.abs(document.querySelector(".entry").getBoundingClientRect().y - y) < 3;
    await page.waitForFunction(isAt, before.y);
  }
});

test("a tournament says that it is running", async () => {
  const panel = await play(await open("chapter31.html"), "chapter31");
  await panel.getByLabel("Your line").fill("50");
  await panel.getByLabel("Your line").press("Enter");
  await panel.getByPlaceholder("Running…").waitFor();
});

test("a program that cannot be loaded gets an error, and no longer says Loading", async () => {
  const page = await open("chapter4.html");
  await page.context().route(/\.wasm$/, (route) => route.fulfill({ body: "not a program" }));
  const panel = page.locator(".panel").first();
  await panel.getByText("Play here").click();
  await panel.getByText("The program stopped").waitFor();
  assert.doesNotMatch(await panel.innerText(), /Loading/);
});

// From joining to playing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOOK_PAGES, PHONE, screen, shows, started, type, visit } from "../site.js";
import { BROWSERS, KEYS, launch } from "../webdriver.js";
import { focus, has, hasPoints, join, press, replaceAll, room } from "./room.js";
import { solution, stored, workbench, write } from "./room.js";

async function play(bench) {
  assert.equal(await press(bench, "Play my game"), "This game runs on your code.");
  return bench.getByRole("group", { name: "Your game" });
}

test("a lab goes from an error, by a hint, to a game on the learner's code", async () => {
  const page = await join("lab");
  const lab = await workbench(page);
  await write(lab, "point.x < size.width;");
  assert.equal(await press(lab, "Check"), "error[E0308]: mismatched types. Line 23.");
  await has(lab, ".cm-lintRange-error", "bool");
  await lab.getByRole("button", { name: "examples/chapter1.rs:23" }).click();
  await has(lab, ".cm-focused .cm-activeLine", "pub fn is_on_board");

  await page.keyboard.press("Control+z");
  assert.match(await press(lab, "Hint"), /^1\. /);
  const untidy = solution("chapter1").replace("(point: Point)", "( point:Point )");
  await replaceAll(lab, untidy.replace("Which column", "Own column"));
  assert.equal(await press(lab, "Format"), "Formatted.");
  assert.equal(await press(lab, "Check"), "Passed: 5 of 5 points.");
  assert.doesNotMatch(stored("lab", "examples/chapter1.rs"), /point:Point/);
  await hasPoints(page, 5);

  const game = await play(lab);
  await started(game);
  await type(game, "5");
  assert.match(await screen(game), /Own column.* 5\n/);
});

test("a challenge earns points task by task, and is played", async () => {
  const challenge = await workbench(await join("challenge"), "Challenge 1");
  assert.match(await press(challenge, "Check"), /^0 of \d+ points/);
  assert.match(await press(challenge, "Play my game"), /until all its tasks are done/);
  await replaceAll(challenge, solution("challenge1"));
  assert.match(await press(challenge, "Check"), /^Passed/);
  await started(await play(challenge));

  await press(challenge, "Start again");
  await has(challenge, ".code .cm-content", /^(?!.*pub fn overlap)/);
  await press(challenge, "Earlier versions");
  await press(challenge, "Use this version");
  assert.match(await press(challenge, "Check"), /^Passed/);
});

test("a drill is checked and run", async () => {
  const drill = await workbench(await join("drill", "drill2.html"), "Drill 2");
  await replaceAll(drill, solution("drill2").replace("fn main() {", 'fn main() { print!("Mine");'));
  assert.match(await press(drill, "Check"), /^Passed/);
  await press(drill, "Run");
  await has(drill, "pre", "Mine");
});

test("a project has several files, and runs with what is typed", async () => {
  const page = await join("project", "life.html");
  const project = await workbench(page, "Project life");
  await replaceAll(project, "mod life;\nfn main() -> std::process::ExitCode { life::main() }");
  page.answer = "src/life.rs";
  await press(project, "New file");
  await write(project, solution("life").replace("fn main", "pub fn main"));
  assert.match(await press(project, "Check"), /^Passed/);

  await project.getByLabel("File", { exact: true }).selectOption("src/main.rs");
  await has(project, ".cm-line", "mod life");
  const echo = `print!("{:?}{}", std::env::args().nth(1), std::io::read_to_string(std::io::stdin()).unwrap())`;
  await replaceAll(project, `fn main() { ${echo} }`);
  await project.getByLabel("Arguments").fill("'a b'");
  await project.getByLabel("Input").fill("<b>c</b>");
  assert.equal(await press(project, "Run"), "It ended with status 0.");
  assert.equal(await project.getByLabel("What it printed").textContent(), 'Some("a b")<b>c</b>');
});

test("after catching up, a window game plays on the learner's code", async () => {
  const page = await join("window", "chapter24.html");
  const lab = await workbench(page, "Lab 24");
  await replaceAll(lab, solution("chapter24"));
  await has(await play(lab), ".problem", "press Catch up");
  await press(lab, "Catch up");
  await started(await play(lab));
  for (const key of "Right,".repeat(4).concat("Up,".repeat(8)).match(/\w+/g)) {
    await page.keyboard.press(`Arrow${key}`);
  }
  await shows(page, "You win!");
});

test("a game shows what it prints and where it panics, and can be stopped", async () => {
  const lab = await workbench(await join("panic"));
  const start = "pub fn play(console: &mut Console) {";
  const withCode = (code) => replaceAll(lab, solution("chapter1").replace(start, start + code));
  await withCode(`println!("<i>{}", 6 * 7); assert!(OCEAN.width == 0, "too wide");`);
  let game = await play(lab);
  await has(game, ".problem", /examples\/chapter1.rs:\d+[^]*too wide/);
  await has(game, ".printed", "<i>42");
  await game.locator(".place").click();
  await has(lab, ".cm-activeLine", "too wide");

  await withCode("while OCEAN.width > 0 {}");
  game = await play(lab);
  await game.getByRole("button", { name: "Stop" }).click();
  await has(game, ".problem", "you stopped it");

  await withCode("let _ = rand::rng();");
  await press(lab, "Play my game");
  await has(lab, ".report", "Use the generator that it is given.");
});

test("a natural mistake can be run, fixed and run again", async () => {
  const page = await join("small");
  const file = "scratch/chapter1_mistake.rs";
  await page.getByRole("button", { name: `Edit and run ${file}` }).click();
  const bench = await workbench(page, file);
  assert.match(await press(bench, "Run"), /^It does not compile. error\[E0308\]/);
  await replaceAll(bench, 'fn main() { println!("fixed") }');
  await press(bench, "Run");
  await has(bench, ".report", "fixed");
  await press(bench, "Start again");
  assert.match(await press(bench, "Run"), /^It does not compile/);
});

test("every exercise has its editor, and every command says what to do in the room", async () => {
  const page = await join("reader");
  const token = await page.evaluate(() => localStorage["gridquest-token"]);
  const headers = { authorization: `Bearer ${token}` };
  const { exercises } = await (await fetch(`${room.url}api/course`, { headers })).json();
  assert.ok(exercises.length > 64);
  for (const file of BOOK_PAGES.filter((file) => exercises.some(({ page }) => page === file))) {
    await visit(page, file);
    for (const { label } of exercises.filter(({ page }) => page === file)) {
      await workbench(page, label);
    }
    const silent = page.locator("main code.language-sh:not(:has(.in-room))");
    assert.deepEqual(await silent.allTextContents(), [], file);
  }
});

test("on a tablet, the editor fills the screen, and nothing lies off its edge", async () => {
  const tablet = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };
  const page = await join("tablet", "chapter1.html", tablet);
  const lab = await workbench(page);
  await lab.getByRole("button", { name: "Fill the screen" }).tap();
  await press(lab, "Check");
  assert.deepEqual(await lab.boundingBox(), { x: 0, y: 0, ...tablet.viewport });
  for (const button of await lab.locator(".tools button").all()) {
    const { x, y, width, height } = await button.boundingBox();
    assert.ok(height >= 44 && x + width <= 768 && y + height <= 1024);
  }
});

test("the keyboard can leave the editor, and checks from inside it", async () => {
  const page = await join("keys");
  const lab = await workbench(page);
  await write(lab, "true");
  await page.keyboard.press("Control+Enter");
  await has(lab, "[role=status]", "is_on_board: wrong answer");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await has(lab, ":focus", /^Check$/);
});

test("three presses of Tab lead to the lab's editor", async () => {
  const page = await join("tab");
  await page.reload();
  const lab = await workbench(page);
  for (const key of ["Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.locator(":focus").innerText(), "Skip to Lab 1");
  await page.keyboard.press("Enter");
  await page.keyboard.type("typed");
  await has(lab, ".cm-activeLine", "typed");
});

test("after a reload, the editor is in view again, even from below its game", async () => {
  const page = await join("place", "chapter1.html", PHONE);
  const lab = await workbench(page);
  const hasTop = (y) =>
    Math.abs(document.getElementById("chapter1").getBoundingClientRect().y - y) < 3;
  await lab.evaluate((bench) => scrollBy(0, bench.getBoundingClientRect().top - 80));
  await page.reload();
  await workbench(page);
  await page.waitForFunction(hasTop, 80);

  await replaceAll(lab, solution("chapter1"));
  await started(await play(lab));
  await page.reload();
  await workbench(page);
  await page.waitForFunction(() => {
    const { top, bottom } = document.querySelector("#chapter1 .editor").getBoundingClientRect();
    return top < innerHeight / 2 && bottom > innerHeight / 3;
  });
});

for (const [name, options] of Object.entries(BROWSERS)) {
  test(`a lab passes and plays in ${name}`, async (test) => {
    const browser = await launch(test, options);
    await browser.open(`${room.url}chapter1.html#code=${room.code}`);
    await browser.find("dialog input:focus");
    await browser.press(name + KEYS.enter);
    await browser.find("#chapter1 .cm-content");
    const bodies = [
      "point.x < size.width && point.y < size.height",
      "Point { y: size.height - 1 - point.y, ..point }",
      'format!("({}, {})", point.x, point.y)',
    ];
    for (const [done, body] of bodies.entries()) {
      // The editor opens with the first todo!() selected.
      await browser.open(`${room.url}chapter1.html?${done}`);
      await browser.evaluate(focus, await browser.find("#chapter1 .cm-content"));
      await browser.press(body);
    }
    await browser.click("#chapter1 .tools button");
    await browser.find("#chapter1 .news", "Passed: 5 of 5 points.");
    await browser.click("#chapter1 .tools button:nth-child(3)");
    await browser.find("#chapter1 .screen", "Which column");
  });
}

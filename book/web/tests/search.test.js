import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ON_DISK, open } from "./site.js";

const links = (page) => page.locator("#mdbook-searchresults a");

async function openSearch(file) {
  const page = await open(file);
  await page.keyboard.press("s");
  return page;
}

/** The page and the section of each result, such as `chapter2#references`. */
async function search(page, text) {
  await page.getByRole("searchbox").fill(text);
  await page
    .getByRole("status")
    .filter({ hasText: `“${text}”` })
    .waitFor();
  return links(page).evaluateAll((all) => all.map((a) => /(\w+)\.html/.exec(a.href)[1] + a.hash));
}

test("keywords, operators, error codes and names in code are found, best page first", async () => {
  const page = await openSearch("start.html");
  const best = {
    isdigit: "python",
    E0308: "chapter1",
    "A*": "chapter26",
    for: "chapter2",
    while: "chapter2",
    "if let": "chapter15",
    "?": "chapter8",
    "=>": "chapter5",
    as: "chapter6",
    "while let": "chapter6",
    "&mut": "chapter2",
    "dbg!": "chapter6",
    abs_diff: "chapter6",
    ascii_digit: "chapter8",
    closure: "chapter12",
    Chebyshev: "chapter6",
    "for loop": "chapter2",
    "f-string": "python",
    "list comprehension": "python",
    "string to number": "python",
  };
  const found = {};
  for (const text of Object.keys(best)) [found[text]] = (await search(page, text))[0].split("#");
  assert.deepEqual(found, best);
});

test("the section that teaches a term comes first, for its plural too", async () => {
  const page = await openSearch("start.html");
  const best = {
    lifetime: "chapter30#a-borrowed-view",
    HashMap: "chapter28#a-map-from-keys-to-values",
    trait: "chapter15#what-is-a-player",
    borrow: "chapter2#references",
    move: "chapter3#who-owns-a-list",
    derive: "chapter1#a-point-is-a-struct",
    Box: "chapter19#a-struct-inside-itself",
    generics: "chapter11#a-generic-type",
    enums: "chapter7#one-of-several",
  };
  const found = {};
  for (const text of Object.keys(best)) [found[text]] = await search(page, text);
  assert.deepEqual(found, best);
});

test("a word is found in its other spelling, and with another ending", async () => {
  const page = await openSearch("start.html");
  for (const [typed, written] of [
    ["Dijkstra’s", "Dijkstra's"],
    ["sorting", "sort"],
    ["neighbor", "neighbour"],
    ["center", "centre"],
  ]) {
    const found = await search(page, typed);
    assert.ok(found.length > 0, typed);
    assert.deepEqual(found, await search(page, written));
  }
});

test("the leader's notes are not found, and an answer is never quoted", async () => {
  const page = await openSearch("chapter6.html");
  assert.match(await page.locator("main").textContent(), /You will hear 4, 5 and 7/);
  await search(page, "You will hear 4, 5 and 7");
  assert.doesNotMatch(await page.locator("#mdbook-searchresults").innerText(), /will hear 4/);

  assert.match((await search(page, "They are diamonds"))[0], /^chapter6#/);
  assert.doesNotMatch(await page.locator(".teaser").first().innerText(), /diamonds/);

  for (const text of ["300 − 256 is 44", "a cast gives the nearest value that fits"]) {
    assert.ok((await page.locator("main").textContent()).includes(text));
    assert.ok(!(await search(page, text)).includes("chapter6#the-quiz"));
  }
});

test("whatever is typed stays text", async () => {
  const page = await openSearch("start.html");
  for (const text of ["<img src=x onerror=console.error(1)>", "(((", "\\", "[a-", "žžž"]) {
    await search(page, text);
  }
  assert.match(await page.getByRole("status").innerText(), /^No results/);
});

test("from the disk, the keys lead to a result, which is marked, and Back to the list", async () => {
  const page = await openSearch(`${ON_DISK}start.html`);
  await page.keyboard.type("isdigit");
  await page.waitForURL(/\?search=isdigit$/);
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(/python\.html/);
  await page.waitForFunction(() => {
    const mark = document.querySelector("mark");
    return mark.textContent === "isdigit" && mark.getBoundingClientRect().bottom < innerHeight;
  });

  await page.goBack();
  await links(page).first().waitFor();
  await page.keyboard.press("Escape");
  assert.ok(await page.getByRole("searchbox").isHidden());
});

test("every section of the index has its heading in its page", async () => {
  const page = await openSearch("start.html");
  await search(page, "grid");
  const urls = await page.evaluate(() => window.searchIndex.map(({ url }) => url));
  assert.ok(urls.length > 400);
  const isBroken = (url) => {
    const [file, id] = url.split("#");
    return !readFileSync(new URL(file, ON_DISK), "utf8").includes(` id="${id}"`);
  };
  assert.deepEqual(urls.filter(isBroken), []);
});

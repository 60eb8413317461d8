import assert from "node:assert/strict";
import { test } from "node:test";
import { ON_DISK, PHONE, onPaper, open, refuseStorage, storeWhileAway, visit } from "./site.js";

/** A piece of the explanation of the right choice in the first question of chapter 1. */
const ANSWER = /Sixty columns/;

const questionOf = (page, name) => page.locator(`.question[data-id="chapter1-${name}"]`);
const textOf = (page) => page.locator("main").innerText();
const idsOf = (page) =>
  page.locator(".question").evaluateAll((all) => all.map(({ dataset }) => dataset.id));

/** The signs after the choices of a question. */
const marksOf = (question) =>
  question
    .locator(".choice")
    .evaluateAll((all) => all.map((choice) => getComputedStyle(choice, "::after").content))
    .then((contents) => contents.join("").replaceAll('"', ""));

/** Answers every question of the page, and gets those with these names wrong. */
async function answerAll(page, ...wrong) {
  for (const id of await idsOf(page)) {
    const choice = wrong.some((name) => id.endsWith(name)) ? ".choice:not(.correct)" : ".correct";
    await page.locator(`[data-id="${id}"] ${choice}`).first().click();
  }
}

async function openSlideOf(page, name) {
  await questionOf(page, name).evaluate((part) => scrollBy(0, part.getBoundingClientRect().top));
  await page.keyboard.press("p");
}

test("the answer follows the choice, and explains each of them", async () => {
  const page = await open("chapter1.html");
  const question = questionOf(page, "corner");
  assert.doesNotMatch(await question.innerText(), /Answer|is right|Sixty/);
  assert.equal(await marksOf(question), "");

  await question.getByRole("button", { name: /bottom row is row 0/ }).click();
  assert.match(await question.innerText(), /Not quite[^]*is right\. Sixty[^]*on maths axes/);
  assert.equal([...(await marksOf(question))].sort().join(""), "✓✗");

  await question.locator(".correct").dispatchEvent("click");
  assert.match(await question.locator(".chosen").innerText(), /bottom row/);
});

test("until it is answered, the right choice has just the style of a wrong one", async () => {
  const question = questionOf(await open("chapter1.html"), "corner");
  const styles = await question
    .locator(".choice")
    .evaluateAll((all) =>
      all
        .map((choice) => getComputedStyle(choice))
        .map((style) => [...style].map((name) => style.getPropertyValue(name))),
    );
  assert.equal(new Set(styles.map(String)).size, 1);
});

test("the keyboard chooses, and a screen reader is taken to the verdict", async () => {
  const page = await open("chapter1.html");
  const question = page.getByRole("group", { name: "Question 1." });
  assert.doesNotMatch(await question.ariaSnapshot(), /✓|✗|Sixty/);
  await question.locator(".correct").focus();
  await page.keyboard.press("Space");
  assert.equal(await page.locator(":focus").innerText(), "Yes!");
  assert.match(await question.ariaSnapshot(), /button ".*\(59, 14\)\. ✓" \[disabled\][^]*Sixty/);
});

test("only the first answer to a question is announced", async () => {
  const page = await open("chapter1.html");
  const heard = [];
  await page.exposeFunction("hear", (detail) => heard.push(detail));
  await page.addInitScript(() => addEventListener("quizanswer", (e) => window.hear(e.detail)));
  await page.reload();
  const wrong = questionOf(page, "corner").locator(".choice", { hasText: "bottom row" });
  const choice = "ABC".indexOf(await wrong.locator("b").innerText());
  await wrong.click();
  await wrong.dispatchEvent("click");
  await page.reload();
  await wrong.dispatchEvent("click");
  await visit(page, "review.html");
  await answerAll(page);
  assert.deepEqual(heard, [{ id: "chapter1-corner", choice }]);
});

for (const [where, site] of [
  ["a server", ""],
  ["the disk", ON_DISK],
]) {
  test(`from ${where}, answers are remembered, and the missed ones are asked again`, async () => {
    const page = await open(`${site}chapter1.html`);
    await answerAll(page, "corner", "below-zero");
    await page.reload();
    assert.match(await textOf(page), /Not quite[^]*You got 2 of 4/);

    await visit(page, "review.html");
    assert.deepEqual(await idsOf(page), ["chapter1-corner", "chapter1-below-zero"]);
    assert.doesNotMatch(await textOf(page), ANSWER);
    await answerAll(page, "below-zero");
    await page.reload();
    assert.deepEqual(await idsOf(page), ["chapter1-below-zero"]);

    page.on("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Forget my answers" }).click();
    await page.getByText(/Answers in this browser: 0 of/).waitFor();
    await visit(page, "chapter1.html");
    assert.equal(await page.locator(".chosen").count(), 0);
  });
}

test("where storage is refused, a quiz works, and its link leads to what was missed", async () => {
  const page = await open("chapter1.html");
  await refuseStorage(page);
  await answerAll(page, "corner");
  await page.getByRole("link", { name: "The review page" }).click();
  await page.locator(".progress").waitFor();
  assert.deepEqual(await idsOf(page), ["chapter1-corner"]);
  await answerAll(page);
  assert.match(await textOf(page), /You got 1 of 1/);
});

test("a review page that Back brings out of the browser's cache has the newest answers", async () => {
  const page = await open("review.html");
  await storeWhileAway(page, "gridquest-quiz-chapter1-corner", "0");
  await page.getByText(/Answers in this browser: 1 of/).waitFor();
});

test("a stored answer or an address that makes no sense is ignored", async () => {
  const page = await open("review.html?missed=<b>,chapter0-gone");
  assert.deepEqual(await idsOf(page), []);
  await page.evaluate(() => localStorage.setItem("gridquest-quiz-chapter1-corner", "7"));
  await visit(page, "chapter1.html");
  assert.equal(await page.locator(".answered").count(), 0);
});

test("a slide asks first and answers at the next key, even if the leader has answered", async () => {
  const page = await open("chapter1.html");
  await answerAll(page);
  await openSlideOf(page, "below-zero");
  const question = questionOf(page, "below-zero");
  const asked = await textOf(page);
  assert.match(asked, /^Question 4[^]*has_left[^]*It prints/);
  assert.doesNotMatch(asked, /is right|Yes!|You got/);
  assert.equal(await marksOf(question), "");

  const [notes] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("n")]);
  await notes.locator(".notes", { hasText: /Next: the answer.*is right.*Swap the two/s }).waitFor();

  await page.keyboard.press("PageDown");
  assert.match(await textOf(page), /has_left[^]*It prints[^]*is right/);
  assert.equal(await marksOf(question), "✓");
  assert.equal(await page.locator(".question.on-slide > details[open]").count(), 1);
  await page.keyboard.press("PageUp");
  assert.equal(await textOf(page), asked);
});

test("on a slide, a click on a choice answers the question", async () => {
  const page = await open("chapter1.html");
  await openSlideOf(page, "corner");
  await questionOf(page, "corner").locator(".choice:not(.correct)").first().click();
  assert.match(await textOf(page), ANSWER);
  await visit(page, "review.html");
  assert.deepEqual(await idsOf(page), ["chapter1-corner"]);
});

for (const withAnswers of [true, false]) {
  test(`on paper, the dialog decides on the answers: ${withAnswers}`, async () => {
    const page = await open(`chapter1.html?questions=${withAnswers}`);
    await questionOf(page, "corner").locator(".choice:not(.correct)").first().click();
    const text = await onPaper(page);
    assert.match(text, /bottom row is row 0/);
    assert.doesNotMatch(text, /Not quite/);
    assert.equal(ANSWER.test(text), withAnswers);
    assert.equal(/Swap the two sides/.test(text), withAnswers);
    for (const name of ["corner", "below-zero"]) {
      assert.equal(await marksOf(questionOf(page, name)), withAnswers ? "✓" : "");
    }
  });
}

test("on a phone, the choices are large enough to tap, and fit", async () => {
  const page = await open("chapter1.html", PHONE);
  for (const choice of await page.locator(".choice").all()) {
    const { x, width, height } = await choice.boundingBox();
    assert.ok(height >= 44 && x + width <= PHONE.viewport.width);
  }
  await questionOf(page, "corner").locator(".correct").tap();
  assert.match(await textOf(page), ANSWER);
});

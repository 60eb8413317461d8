// What the leader sees and does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { browse, fillIn, has, hasPoints, join, press, room, workbench, write } from "./room.js";

function openBoard() {
  return browse(`room/board.html#${room.leader_token}`);
}

async function project(board, label) {
  const popup = board.waitForEvent("popup");
  await board.getByRole("button", { name: label }).click();
  return popup;
}

test("the first slide has the address, its QR code and the code, and no secret", async () => {
  const board = await openBoard();
  const slide = await project(board, "Show the first slide");
  await has(slide, "#code", room.code);
  await has(slide, "#address", new URL(room.url).host);
  await slide.waitForFunction(() => document.querySelector("img").naturalWidth > 0);
  assert.doesNotMatch(board.url() + slide.url(), /#/);
  await slide.keyboard.press("ArrowRight");
  await has(slide, ".slide-title", "Grid Games in Rust");
  assert.equal(await slide.locator("dialog[open]").count(), 0);
});

test("the board follows a learner, and projects their code without the name", async () => {
  const [board, lab] = [await openBoard(), await workbench(await join("stuck"))];
  await write(lab, 'compile_error!("<img src=x>")');
  await press(lab, "Check");
  await has(board, "#holdups", "1 learner: error: <img src=x>");
  await lab.getByRole("button", { name: "Raise my hand" }).click();
  await has(board, "[role=status]", "A hand is up: stuck.");

  await board.getByRole("button", { name: "stuck" }).click();
  await has(board, "#learner .cm-line", "compile_error");
  const slide = await project(board, "Show the first slide");
  await slide.getByRole("link", { name: "The slides" }).click();
  await has(slide, ".slide-title", "Grid Games in Rust");
  await board.getByRole("button", { name: "Put on the projector" }).click();
  await write(lab, " // typed later");
  await has(slide, ".cm-line", "typed later");
  assert.doesNotMatch(await slide.content(), /stuck/);
  await slide.keyboard.press("Escape");
  await has(slide, ".slide-title", "Grid Games in Rust");
  await board.getByRole("button", { name: "Lower their hand" }).click();
  await lab.getByRole("button", { name: "Raise my hand" }).waitFor();
});

test("the leader's slide shows how the class has voted, as the votes come in", async () => {
  const vote = async (name, choice) =>
    (await join(name)).locator(".question").first().locator(".choice").nth(choice).click();
  await vote("first voter", 1);
  const leader = await openBoard();
  await has(leader, "#count", "learner");
  await leader.goto(`${room.url}chapter1.html`);
  await leader.getByRole("button", { name: "Only read" }).click();
  const question = leader.locator(".question").first();
  await question.getByRole("button", { name: "Votes" }).click();
  await has(question, "li:nth-child(2) output", "1");
  await vote("second voter", 1);
  await has(question, "li:nth-child(2) output", "2");
  assert.equal(await question.locator("output").first().textContent(), "0");
  assert.equal(await question.locator("details[open]").count(), 0);
});

test("behind a closed door, only the leader's code lets someone back in", async () => {
  await join("lost");
  const board = await openBoard();
  await board.getByRole("button", { name: "lost" }).click();
  await board.getByLabel("The door is open").uncheck();
  await board.getByRole("button", { name: "Let back in" }).click();
  await has(board, "#news", "the code");
  const [, code] = /the code (\w+)/.exec(await board.locator("#news").textContent());

  const [late, page] = [await browse(""), await browse("")];
  await fillIn(late, room.code, "late");
  await has(late, "[role=alert]", "The leader has closed the door.");
  await fillIn(page, code, "lost");
  await hasPoints(page, 0);
  await board.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("button", { name: "Join again" }).waitFor();
});

test("with no secret, the board shows nobody", async () => {
  const page = await browse("room/board.html");
  await has(page, "[role=alert]", "Open the secret address");
  assert.equal(await page.locator("tbody tr").count(), 0);
});

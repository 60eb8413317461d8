// Each way in which typed work could be lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { browse, has, hasPoints, isSaved, join, kill, press, room, start } from "./room.js";
import { stored, workbench, write } from "./room.js";

const LAB = "examples/chapter1.rs";

/** Until the function that this gives is called, every save meets this fate. */
async function failSaves(page, fate = (route) => route.abort()) {
  const handle = (route) => (route.request().method() === "PUT" ? fate(route) : route.continue());
  await page.route("**/api/files/**", handle);
  return () => page.unroute("**/api/files/**", handle);
}

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return workbench(other);
}

test("a reload in the middle of typing loses nothing", async () => {
  const page = await join("reload");
  await write(await workbench(page), "just_typed");
  await page.reload();
  const lab = await workbench(page);
  await isSaved(lab);
  assert.match(stored("reload", LAB), /just_typed/);
});

test("what is typed during a cut in the network is saved after it", async () => {
  const page = await join("cut");
  const lab = await workbench(page);
  await page.context().setOffline(true);
  await write(lab, "during_the_cut");
  await has(lab, "[role=alert]", /not saved.*safe in this browser/);
  assert.match(await press(lab, "Check"), /is not saved yet/);
  await page.context().setOffline(false);
  await isSaved(lab);
  assert.match(stored("cut", LAB), /during_the_cut/);
});

test("a tab that is closed during a cut leaves its text to the next one", async () => {
  const page = await join("closed");
  const lab = await workbench(page);
  await failSaves(page);
  await write(lab, "left_behind");
  await has(lab, ".saved", "Not saved");
  const other = await page.context().newPage();
  await page.close();
  const saved = other.waitForResponse((response) => response.request().method() === "PUT");
  await other.goto(`${room.url}chapter5.html`);
  await saved;
  assert.match(stored("closed", LAB), /left_behind/);
});

test("a save whose answer is lost is not taken for someone else's change", async () => {
  const page = await join("answer");
  const lab = await workbench(page);
  const restore = await failSaves(page, (route) => route.fetch().then(() => route.abort()));
  await write(lab, "first_");
  await has(lab, ".saved", "Not saved");
  await write(lab, "second");
  await restore();
  await isSaved(lab);
  assert.match(stored("answer", LAB), /first_second/);
});

test("a second tab follows the first", async () => {
  const page = await join("follows");
  const [first, second] = [await workbench(page), await secondTab(page)];
  await write(first, "from_the_first");
  await has(second, ".cm-content", "from_the_first");
  await write(second, "from_the_second");
  await has(first, ".cm-content", "from_the_second");
});

test("of two tabs that differ, the learner chooses one, and the other is kept", async () => {
  const page = await join("tabs");
  const [first, second] = [await workbench(page), await secondTab(page)];
  const restore = await failSaves(page);
  await write(first, "from_the_first");
  await write(second, "from_the_second");
  await isSaved(second);
  await restore();
  await first.getByRole("button", { name: "This one" }).click();
  await isSaved(first);
  assert.match(stored("tabs", LAB), /from_the_first/);
  assert.match(stored("tabs", "kept/chapter1-2.rs"), /from_the_second/);
});

test("a server that is killed goes on where it was, with what was typed meanwhile", async () => {
  const page = await join("killed");
  const lab = await workbench(page);
  await write(lab, "before_");
  await isSaved(lab);
  await kill();
  assert.match(stored("killed", LAB), /before_/);
  await write(lab, "meanwhile");
  await has(lab, ".saved", "Not saved");
  await start();
  await isSaved(lab);
  assert.match(stored("killed", LAB), /before_meanwhile/);
});

test("a save that is refused says why, and the page keeps the text", async () => {
  const page = await join("full");
  const error = "The disk of the room's computer is full.";
  const restore = await failSaves(page, (route) => route.fulfill({ status: 507, json: { error } }));
  await write(await workbench(page), "no_space");
  await has(page, "[role=alert]", error);
  await page.reload();
  await has(page, "[role=alert]", error);
  await restore();
  await isSaved(await workbench(page));
  assert.match(stored("full", LAB), /no_space/);
});

test("one's own link opens the work on another computer, and a click downloads it", async () => {
  const page = await join("moves");
  await write(await workbench(page), "on_the_first");
  await page.getByRole("button", { name: "moves · " }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download my folder" }).click();
  assert.ok(readFileSync(await (await download).path()).includes(`my-games/${LAB}`));

  const other = await browse(await page.getByLabel("Your own link").inputValue());
  await hasPoints(other, 0);
  assert.equal(other.url(), room.url);
  await other.goto(`${room.url}chapter1.html`);
  await (await workbench(other)).locator(".cm-content").press("Control+Home");
  await has(await workbench(other), ".cm-content", "on_the_first");
});

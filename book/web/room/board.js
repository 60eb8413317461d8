// The leader's board.

/* global make, one */

import { ask, call, memory, messageOf } from "./api.js";
import { CodeView, SHOWN, pathOf, poll, signIn } from "./leader.js";

/** @import { Course } from "./api.js" */

/**
 * @typedef {object} Row
 * @property {string} name
 * @property {string | null} exercise
 * @property {string | null} file
 * @property {number} line
 * @property {number} points
 * @property {number} idle_seconds
 * @property {number | null} hand_seconds
 * @property {number | null} failing_seconds
 * @property {string | null} task
 * @property {string | null} state
 * @property {string | null} error
 */

const door = /** @type {HTMLInputElement} */ (one("#door"));
const solutions = /** @type {HTMLInputElement} */ (one("#solutions"));
const file = /** @type {HTMLSelectElement} */ (one("#file"));
const code = new CodeView(one("#learner .editor"));

/** @type {Course | undefined} */
let course;
/** The name of the learner whose code is shown. */
let chosen = "";
/** The file that they had last saved when it was chosen. @type {string | null | undefined} */
let followed;
/** @type {Row[]} */
let learners = [];
/** A learner's row stays the same element, so that it keeps the focus. @type {Map<string, HTMLTableRowElement>} */
const rows = new Map();

/** @param {string | null} name */
const exercise = (name) => course?.exercises.find((one) => one.name === name);
/** @param {number} seconds */
const minutes = (seconds) => (seconds < 60 ? "under 1 min" : `${Math.floor(seconds / 60)} min`);
/** @param {number} count */
const people = (count) => `${count} ${count === 1 ? "learner" : "learners"}`;

/** @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Row} learner */
function rowOf(learner) {
  const { name, points, hand_seconds, failing_seconds, idle_seconds, task, state, error } = learner;
  const button = make("button", { onclick: () => attempt(() => choose(name)) }, name);
  const cells = [0, 1, 2, 3].map(() => make("td", {}));
  const row = rows.get(name) ?? make("tr", {}, make("th", {}, button, make("span", {})), ...cells);
  rows.set(name, row);
  const idle = idle_seconds >= 300 ? `nothing done for ${minutes(idle_seconds)}` : "";
  const failing = failing_seconds === null ? "" : minutes(failing_seconds);
  const texts = [
    exercise(learner.exercise)?.label ?? "",
    `${points}`,
    failing,
    error ?? (task ? `${task}: ${state}` : idle),
  ];
  texts.forEach((text, index) => write(row.cells[index + 1], text));
  const hand = hand_seconds === null ? "" : ` has had a hand up for ${minutes(hand_seconds)}`;
  write(/** @type {HTMLElement} */ (row.cells[0].lastChild), hand);
  row.className = `${hand ? "hand" : ""} ${name === chosen ? "chosen" : ""}`;
  return row;
}

async function update() {
  const board = await ask("GET", "board");
  course ??= await ask("GET", "course");
  /** @type {Row[]} */
  const hands = board.learners.filter((/** @type {Row} */ row) => row.hand_seconds !== null);
  const isNew = (/** @type {Row} */ { name }) => !rows.get(name)?.matches(".hand");
  if (hands.some(isNew))
    write(one("#news"), `A hand is up: ${hands.filter(isNew).map(({ name }) => name)}.`);
  else if (hands.length === 0 && one("#news").textContent?.startsWith("A hand"))
    write(one("#news"), "");
  learners = board.learners;
  [door.checked, solutions.checked] = [board.door_open, board.solutions];
  write(one("#where"), `${board.url}, with the code ${board.code}`);
  write(
    one("#count"),
    people(learners.length) + (board.waiting ? `, ${board.waiting} in the queue` : ""),
  );

  const holdups = [
    ...board.tasks.map(
      (/** @type {any} */ one) =>
        `${people(one.learners)}: ${one.task}, in ${exercise(one.exercise)?.label}: ${one.state}`,
    ),
    ...board.errors.map((/** @type {any} */ one) => `${people(one.learners)}: ${one.error}`),
  ];
  const items = holdups.length > 0 ? holdups : ["Nothing, just now."];
  one("#holdups").replaceChildren(...items.map((text) => make("li", {}, text)));

  // A row must not move away from under the pointer.
  const [body, wanted] = [one("tbody"), learners.map(rowOf)];
  const isSameClass =
    wanted.length === body.children.length && wanted.every((row) => row.isConnected);
  if (!isSameClass || !body.matches(":hover")) {
    const focused = one("tbody :focus");
    if (wanted.some((row, index) => body.children[index] !== row) || !isSameClass)
      body.replaceChildren(...wanted);
    focused?.focus({ preventScroll: true });
  }

  const learner = learners.find(({ name }) => name === chosen);
  one("#learner").hidden = !learner;
  one("#lower").hidden = learner?.hand_seconds === null;
  if (learner && learner.file !== followed) await choose(chosen);
  if (learner) await code.show(learner, file.value);
}

/** @param {string} name */
async function choose(name) {
  const learner = learners.find((one) => one.name === name);
  /** @type {string[]} */
  const files = await ask("GET", `${pathOf(name)}/files`);
  files.sort(new Intl.Collator("en", { numeric: true }).compare);
  file.replaceChildren(...files.map((path) => new Option(path)));
  const wanted = [learner?.file, exercise(learner?.exercise ?? null)?.file, "examples/chapter1.rs"];
  file.value = wanted.find((path) => path && files.includes(path)) ?? "";
  followed = learner?.file;
  chosen = one("#name").textContent = name;
}

/** Does the work, and then brings the board up to date. @param {() => Promise<unknown>} work */
async function attempt(work) {
  try {
    await work();
    await update();
    write(one("#problem"), "");
  } catch (error) {
    write(one("#problem"), messageOf(error));
  }
}

/** @param {string | null} what */
function project(what) {
  memory.set(SHOWN, what);
  const screen = open("", "gridquest-projector", "popup,width=1280,height=720");
  if (!screen)
    return write(one("#news"), "The projector needs a window. Allow pop-ups for this page.");
  if (!screen.location.pathname.endsWith("screen.html"))
    screen.location.href = `/room/screen.html${location.hash}`;
  screen.focus();
}

one("#welcome").onclick = () => project(null);
one("#project").onclick = () => project(JSON.stringify([chosen, file.value]));
file.onchange = () => attempt(async () => {});
door.onchange = () => attempt(() => call("PUT", "board", { door_open: door.checked }));
solutions.onchange = () => attempt(() => call("PUT", "board", { solutions: solutions.checked }));
one("#lower").onclick = () => attempt(() => call("DELETE", `${pathOf(chosen)}/hand`));
one("#return").onclick = () =>
  attempt(async () => {
    const { code } = await ask("POST", `${pathOf(chosen)}/return-code`);
    write(
      one("#news"),
      `${chosen} can join once with that name and the code ${code}, within ten minutes.`,
    );
  });
one("#remove").onclick = () =>
  confirm(
    `Remove ${chosen}? Their folder moves to .removed. To keep them out, close the door too.`,
  ) && attempt(() => call("DELETE", pathOf(chosen)));

signIn();
poll(() => attempt(async () => {}));

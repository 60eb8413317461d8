// What the room adds to a page of the book.

/* global all, make, one */

import { keepPlace } from "../play/storage.js";
import { ask } from "./api.js";
import { annotateCommands, commandBlocks, exerciseNamed } from "./commands.js";
import { exerciseBench } from "./exercise.js";
import { recoverDrafts } from "./file.js";
import { enter, listInMenu, offerToJoin } from "./member.js";
import { programBench } from "./program.js";
import { offerVotes, sendVotes } from "./votes.js";

/** @import { Course } from "./api.js" */
/** @import { Workbench } from "./workbench.js" */

/** An editor takes the place of each command that watches an exercise. */
function placesForEditors() {
  return commandBlocks().flatMap((code) => {
    const id = /^gridquest workshop watch (\w+)$/.exec(code.textContent?.trim() ?? "")?.[1];
    if (!id || !code.parentElement) return [];
    const words = "Work in the editor, in this part of the chapter.";
    code.replaceChildren(make("span", { className: "line in-room" }, words));
    code.parentElement.classList.add("for-slides");
    const join = make("button", { onclick: () => offerToJoin() }, "Join the room to work here");
    const place = make("div", { className: "workbench waiting" }, join);
    code.parentElement.after(place);
    return [{ id, place }];
  });
}

/** The leader's own exercises come at the end of the chapter that they follow. @param {Course} course */
function placesForAdded({ exercises }) {
  return exercises.flatMap(({ name, label, page, added }) => {
    if (!added || location.pathname !== `/${page}`) return [];
    const place = make("div", {});
    const tasks = added.tasks.map(([task, instruction]) =>
      make("li", {}, make("code", {}, task), `: ${instruction}`),
    );
    one("main").append(
      make("h2", {}, `${label}: ${added.title}`),
      make("p", { className: "description" }, added.description ?? ""),
      make("ol", {}, ...tasks),
      place,
    );
    return [{ id: name, place }];
  });
}

/** @param {Course} course */
function offerPrograms(course) {
  /** Two listings may be parts of one program. @type {Map<string, Workbench>} */
  const benches = new Map();
  for (const caption of all("main .source")) {
    const program = course.programs.find(
      ({ source }) => source === caption.textContent?.split(" ")[0],
    );
    if (!program) continue;
    const button = make(
      "button",
      { className: "edit-and-run", ariaLabel: `Edit and run ${program.file}` },
      "Edit and run",
    );
    caption.nextElementSibling?.after(button);
    button.onclick = async () => {
      const bench = benches.get(program.file) ?? programBench(program, course);
      benches.set(program.file, bench);
      button.replaceWith(bench.element);
      (await bench.ready)?.view.focus();
      bench.element.scrollIntoView({ block: "nearest" });
    };
  }
}

/** An address such as `#chapter6:25` leads to an editor, and to a line in it. @param {Workbench[]} benches */
async function followAddress(benches) {
  const [id, line] = location.hash.slice(1).split(":");
  const bench = benches.find(({ element }) => element.id === id);
  const editor = await bench?.ready;
  // The tasks stand above the editor, under the section's heading.
  let heading = bench?.element.previousElementSibling;
  while (heading && !heading.matches("h1, h2")) heading = heading.previousElementSibling;
  (line ? bench?.element : heading)?.scrollIntoView();
  if (line) editor?.goTo(Number(line), 1);
}

/** @param {Workbench} bench */
function addSkipLink({ element, desk }) {
  const onclick = () => {
    element.scrollIntoView();
    desk.editor?.view.focus();
  };
  one(".skip-links").append(make("button", { onclick }, `Skip to ${element.ariaLabel}`));
}

const places = placesForEditors();
if (!/^\/(leaders|marking|commands|contributing|performance|room)\./.test(location.pathname))
  annotateCommands();
offerVotes();
const me = await enter();
sendVotes();
recoverDrafts(me.room, me.name);
/** @type {Course} */
const course = await ask("GET", "course");
const benches = [...places, ...placesForAdded(course)].flatMap(({ id, place }) => {
  const exercise = exerciseNamed(course, id);
  const bench = exercise && exerciseBench(exercise, course);
  place.replaceWith(bench?.element ?? "");
  return bench ?? [];
});
offerPrograms(course);
listInMenu(course.exercises.filter(({ added }) => added));
benches.forEach(addSkipLink);
addEventListener("hashchange", () => followAddress(benches));
const returns = benches.map(({ element }) => keepPlace(element, `editor ${element.id}`));
await followAddress(benches);
await Promise.all(benches.map(({ ready }) => ready));
returns.forEach((returnToPlace) => returnToPlace());

// The terminal's reports, with a button for each command and a link for each place in the code.

/* global make */

import { BUTTONS, exerciseNamed } from "./commands.js";

/** @import { Course } from "./api.js" */

/**
 * @typedef {object} Actions
 * @property {Course} course
 * @property {(label: string) => void} press
 * @property {(file: string, line: number, column: number) => void} goTo
 */

const PLACE = /(?:examples|projects|scratch)\/[\w./-]+\.rs:\d+(?::\d+)?/;
const COMMAND =
  /gridquest workshop [a-z-]+(?: \w+)?$|gridquest workshop watch \w+|cargo run --example \w+|rustc --explain E\d+/;
const ACTIVE = new RegExp(`(${PLACE.source}|${COMMAND.source})`, "m");

/** @param {string} text @param {Actions} actions @returns {(Node | string)[]} */
export function withLinks(text, { course, press, goTo }) {
  return text.split(ACTIVE).map((piece, index) => {
    if (index % 2 === 0) return piece;
    if (PLACE.test(piece)) {
      const [file, line, column = "1"] = piece.split(":");
      const onclick = () => goTo(file, Number(line), Number(column));
      return make("button", { className: "place", onclick }, piece);
    }
    const label = BUTTONS.find(([pattern]) => pattern.test(piece))?.[1];
    if (label) return make("button", { onclick: () => press(label) }, label);
    const last = piece.split(" ").at(-1) ?? "";
    if (piece.startsWith("rustc")) {
      const href = `https://doc.rust-lang.org/error_codes/${last}.html`;
      return make("a", { href, target: "_blank" }, last);
    }
    const other = exerciseNamed(course, last);
    return other ? make("a", { href: `${other.page}#${other.name}` }, other.label) : piece;
  });
}

/** @param {string} text @param {Actions} actions */
export function report(text, actions) {
  const forRoom = text
    .replace(/^Replay it: .*\n/m, "")
    .replace(/^Open \S+, and run: .*/m, "Now you can work on this one.")
    .replace(/See your points: .*/, "")
    .replace(/run: (?=rustc --explain)/, "see ")
    .replace("Fix it, and save.", "Fix it, and check again.")
    .trimEnd();
  const lines = forRoom.split("\n").map((line) => {
    const isGood = /^ {2}\S+ +\d+\/\d+ {2}(passed|filled in)$| passed\. /.test(line);
    const isBad = /^ {2}\S+ +0\/\d+ {2}(?!not written|needs)|^error/.test(line);
    const className = isGood ? "good" : isBad ? "bad" : "";
    return make("span", { className }, ...withLinks(line, actions), "\n");
  });
  return make("pre", { className: "report", tabIndex: 0, ariaLabel: "The report" }, ...lines);
}

/**
 * A verdict in a sentence or two, for a screen reader.
 * @param {{ passed: boolean, built: boolean, points: number, max_points: number, errors: import("./api.js").Diagnostic[], tasks: { name: string, passed: boolean, state: string }[] }} verdict
 */
export function summary({ passed, built, points, max_points, errors, tasks }) {
  const score = `${points} of ${max_points} points.`;
  if (passed) return `Passed: ${score}`;
  const [first] = errors;
  const line = first?.places[0] ? ` Line ${first.places[0].line}.` : "";
  const failing = tasks
    .filter((task) => !task.passed)
    .map(({ name, state }) => `${name}: ${state}.`);
  if (first) return `${built ? `${score} ` : ""}${first.text.split("\n")[0]}.${line}`;
  return `${score} ${failing.join(" ")}`;
}

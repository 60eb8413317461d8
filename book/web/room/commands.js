// The terminal's commands, and what a learner in the room does instead.

/* global all, make */

/** @import { Course } from "./api.js" */

/** The commands that a button of the workbench stands for. @type {[RegExp, string][]} */
export const BUTTONS = [
  [/^gridquest workshop hint\b/, "Hint"],
  [/^gridquest workshop solution\b/, "Solution"],
  [/^gridquest workshop reset\b/, "Start again"],
  [/^gridquest workshop catch-up\b/, "Catch up"],
  [/^cargo run .*--example (chapter|challenge)/, "Play my game"],
  [/^cargo run .*--example drill/, "Run"],
  [/^cargo fmt/, "Format"],
  [/^cargo test( --example .*)?$/, "Run tests"],
];

/** For a block of commands. The first that fits counts. @type {[RegExp, string][]} */
const ADVICE = [
  [
    /nutcracker|forager/,
    "A bot's own crate needs Rust on your computer. Lab 32 and its challenge do not. To go on at home, click your name at the top.",
  ],
  [/^cargo new projects/, "Your project is made already. Its editor is under The milestones."],
  [/^cargo test --example scratch/, "Press Edit and run under the listing, and then Run tests."],
  [/--example scratch/, "Press Edit and run under the listing."],
  [/^cargo run -- /, "Press Edit and run under the listing. The arguments have a field there."],
  [
    /^cargo run .*--example chapter/,
    "Press Play here. To play on your own code, press Play my game in the lab's editor.",
  ],
  [/^cargo test --example/, "Press Run tests in the lab's editor."],
  [/^cargo fmt/, "Press Format in the lab's editor."],
  [/^cargo add rand/, "Your labs have rand already."],
  [/^cargo add/, "Choose Cargo.toml in the project's editor. It has these crates already."],
  [
    /cargo bench/,
    "Timing needs a computer to itself. Play my game races your searches and checks their paths, without the times. For those, go on at home: click your name at the top.",
  ],
  [/^rustup doc/, "The same pages are at doc.rust-lang.org/std."],
  [/^rustc --explain/, "The same explanations are at doc.rust-lang.org/error_codes."],
  [/^gridquest workshop/, "The buttons of each exercise's editor do this."],
  [
    /^(gridquest|cargo|rustup) /m,
    "This needs Rust on your own computer. No exercise depends on it, so read on.",
  ],
];

/** The exercise that a command names. @param {Course} course @param {string} id */
export function exerciseNamed(course, id) {
  return course.exercises.find(({ name }) => name === id || name === `chapter${id}`);
}

/** The blocks of the page that hold commands. */
export function commandBlocks() {
  return all("main pre > code.language-sh");
}

/** Says under each of the page's commands, and after each in its prose, what to do in the room. */
export function annotateCommands() {
  for (const code of commandBlocks().filter((code) => !code.closest(".for-slides"))) {
    const advice = ADVICE.find(([pattern]) => pattern.test(code.textContent?.trim() ?? ""))?.[1];
    if (advice) code.append(make("span", { className: "line in-room" }, `In the room: ${advice}`));
  }
  for (const code of all("main :is(p, li, td) > code")) {
    const button = BUTTONS.find(([pattern]) => pattern.test(code.textContent ?? ""))?.[1];
    if (button) code.after(make("span", { className: "in-room" }, ` (in the room: ${button})`));
  }
}

// The workbench of an exercise.

/* global make, one */

import { setUp } from "../play/panel.js";
import { ask, call } from "./api.js";
import { close, refreshAll } from "./file.js";
import { handButton } from "./member.js";
import { summary, withLinks } from "./report.js";
import { addEarlierVersions, addFields, addFormat, run, showCode } from "./tools.js";
import { Workbench } from "./workbench.js";

/** @import { Course, Exercise } from "./api.js" */

/** @param {Exercise} exercise @param {Course} course */
export function exerciseBench(exercise, course) {
  const { name, label, kind, file } = exercise;
  const isOwn = (/** @type {string} */ path) =>
    path === file || path.startsWith(`projects/${name}/`);
  const bench = new Workbench(label, file, course, isOwn);
  bench.element.id = name;
  /** @param {string} job */
  const tell = async (job) => {
    const answer = await ask("POST", `${job}/${name}`);
    bench.report(answer);
    return answer;
  };
  /** @param {string} job */
  const replace = async (job) => {
    await tell(job);
    await refreshAll();
    bench.desk.mark([]);
  };

  const check = bench.button(bench.tools, "Check", "Checking…", async () => {
    const verdict = await tell("check");
    const ofTasks = verdict.tasks.flatMap((/** @type {any} */ task) =>
      task.begun ? task.errors : [],
    );
    bench.desk.mark(verdict.errors.length > 0 ? verdict.errors : ofTasks);
    return summary(verdict);
  });
  check.title = "Ctrl+Enter";
  bench.button(bench.tools, "Hint", "Finding a hint…", async () => {
    const { report } = await tell("hint");
    const hint = report.match(/^\d\. [^]*?(?=\n\d\. |\n\n)/gm)?.at(-1) ?? report.split("\n")[0];
    return hint.replace(/\s+/g, " ");
  });
  if (kind === "project") {
    const typed = addFields(bench);
    bench.button(bench.tools, "Run", "Building and running…", () => run(bench, name, typed()));
    addFileChoice(bench, exercise);
  } else if (exercise.has_game) {
    bench.button(bench.tools, "Play my game", "Building your game…", () => play(bench, name));
  } else {
    bench.button(bench.tools, "Run", "Building and running…", () => run(bench, name, {}));
  }
  addFormat(bench);
  bench.tools.append(handButton());

  bench.button(bench.more, "Start again", "Starting again…", async () => {
    if (!confirm(`Start ${label} again? Your text stays under Earlier versions.`)) return "";
    await replace("reset");
    (await bench.show(file))?.showTask();
    return "You have a fresh start.";
  });
  if (kind === "lab") {
    bench.button(bench.more, "Catch up", "Catching up…", async () => {
      const question = `Fill in what you have not finished of the labs before ${label}? That earns no points.`;
      if (!confirm(question)) return "";
      await replace("catch-up");
      return "You have caught up.";
    });
  }
  bench.button(bench.more, "Run tests", "Building and testing…", () =>
    run(bench, name, { tests: true }),
  );
  if (!exercise.added)
    bench.button(bench.more, "Solution", "Opening…", async () => {
      showCode(bench, `The solution, ${file}`, (await ask("POST", `solution/${name}`)).report);
      return "This is the course's solution. Your own code is as it was.";
    });
  addEarlierVersions(bench, name);
  return bench;
}

/** Builds the learner's game, and plays it in a panel like the chapter's own. @param {Workbench} bench @param {string} name */
async function play(bench, name) {
  const response = await call("POST", `game/${name}`);
  if (response.headers.get("content-type") !== "application/wasm") {
    const answer = await response.json();
    bench.report(answer);
    return name.startsWith("chapter")
      ? "Your game does not compile."
      : "Your game does not compile until all its tasks are done. Check says what is next.";
  }
  const url = URL.createObjectURL(await response.blob());
  const panel = make("div", { className: "panel" });
  Object.assign(panel.dataset, {
    ...one(`.panel[data-example="${name}"]`)?.dataset,
    example: name,
  });
  bench.desk.mark([]);
  bench.put(panel);
  const game = setUp(panel, { url, link: (text) => withLinks(explain(text), bench.actions) });
  bench.whenCleared(() => (game?.stop(), URL.revokeObjectURL(url)));
  game?.start();
  return "This game runs on your code.";
}

/** @param {string} message */
function explain(message) {
  const advice =
    "It came to a todo!(). Write that function. Or have it filled in: press Catch up in any later lab than the one named above.";
  return message.includes("not yet implemented")
    ? message.replace(/Press Restart.*/, advice)
    : message;
}

/** Lets a project have several files. @param {Workbench} bench @param {Exercise} project */
function addFileChoice(bench, { name, file }) {
  const top = `projects/${name}/`;
  const choice = make("select", { ariaLabel: "File", onchange: () => bench.show(choice.value) });
  const list = async () => {
    /** @type {string[]} */
    const stored = await ask("GET", "files").catch(() => []);
    const paths = new Set([
      file,
      `${top}Cargo.toml`,
      ...stored.filter((path) => path.startsWith(top)),
    ]);
    choice.replaceChildren(...[...paths].map((path) => new Option(path.slice(top.length), path)));
    choice.value = bench.desk.file?.path ?? file;
  };
  bench.element.addEventListener("file", list);
  addEventListener("roomjob", list);
  bench.files.replaceChildren(choice);

  bench.button(bench.files, "New file", "Making a file…", async () => {
    const typed = prompt("Its name, such as src/board.rs or field.txt:")?.trim();
    if (!typed) return "";
    const path = top + typed.split("/").map(encodeURIComponent).join("/").replaceAll("..", "_");
    if (![...choice.options].some((option) => option.value === path)) {
      await call("PUT", `files/${path}`, "", { headers: { "if-none-match": "*" } });
    }
    (await bench.show(path))?.view.focus();
    return `The editor has ${typed} now.`;
  });
  bench.button(bench.files, "Delete", "Deleting…", async () => {
    const shown = bench.desk.file;
    if (!shown || [file, `${top}Cargo.toml`].includes(shown.path))
      return "A project needs that file.";
    await call("DELETE", `files/${shown.path}`);
    close(shown);
    await bench.show(file);
    return "It is deleted. A copy is under Earlier versions.";
  });
}

// The workbench of one of the pages' small programs.

import { call } from "./api.js";
import { refreshAll } from "./file.js";
import { addEarlierVersions, addFields, addFormat, run } from "./tools.js";
import { Workbench } from "./workbench.js";

/** @import { Course, Program } from "./api.js" */

/** @param {Program} program @param {Course} course */
export function programBench(program, course) {
  const { file } = program;
  const bench = new Workbench(file, file, course);
  bench.element.classList.add("small");
  const typed = program.arguments || program.input ? addFields(bench, program) : () => ({});
  bench.button(bench.tools, "Run", "Building and running…", () => run(bench, file, typed())).title =
    "Ctrl+Enter";
  addFormat(bench);
  bench.button(bench.more, "Start again", "Starting again…", async () => {
    // With no file of the learner's, the room gives the page's.
    await call("DELETE", `files/${file}`);
    await refreshAll();
    bench.desk.mark([]);
    bench.put();
    return "It is as on the page again.";
  });
  bench.button(bench.more, "Run tests", "Building and testing…", () =>
    run(bench, file, { tests: true }),
  );
  addEarlierVersions(bench, file.slice("scratch/".length, -".rs".length));
  return bench;
}

// The buttons that exercises and small programs share.

/* global make */

import { ask, call } from "./api.js";
import { Editor } from "./editor.js";
import { refreshAll } from "./file.js";
import { report, withLinks } from "./report.js";

/** @import { Workbench } from "./workbench.js" */

/** @param {Workbench} bench */
export function addFormat(bench) {
  bench.button(bench.tools, "Format", "Formatting…", async () => {
    const { file } = bench.desk;
    if (!file?.path.endsWith(".rs")) return "Only Rust can be formatted.";
    const before = file.text;
    const answer = await ask("POST", "format", before);
    if (answer.text === undefined) {
      bench.report({ report: answer.report.replaceAll("<stdin>", file.path) });
      return "It has a syntax error.";
    }
    if (file.text !== before || bench.desk.file !== file)
      return "You typed meanwhile. Format it again.";
    bench.desk.write(answer.text);
    return answer.text === before ? "It is tidy already." : "Formatted.";
  });
}

/** The fields for a program's arguments and input. @param {Workbench} bench */
export function addFields(bench, given = { arguments: "", input: "" }) {
  const words = make("input", {
    value: given.arguments,
    spellcheck: false,
    autocapitalize: "none",
  });
  const input = make("textarea", { value: given.input, rows: 2, spellcheck: false });
  words.onkeydown = ({ key, ctrlKey }) => key === "Enter" && !ctrlKey && bench.actions.press("Run");
  bench.fields.append(make("label", {}, "Arguments", words), make("label", {}, "Input", input));
  return () => ({ arguments: words.value, input: input.value });
}

/**
 * Runs a program on the room's computer, and shows what it prints.
 * @param {Workbench} bench
 * @param {string} target
 * @param {{ arguments?: string, input?: string, tests?: boolean }} request
 */
export async function run(bench, target, request) {
  const done = await ask("POST", `run/${target}`, request);
  if (done.errors) {
    bench.report(done);
    return `It does not compile. ${done.errors[0].text.split("\n")[0]}`;
  }
  bench.desk.mark([]);
  const errors = make(
    "span",
    { className: "bad" },
    ...withLinks(done.standard_error, bench.actions),
  );
  const output = make(
    "pre",
    { className: "report", tabIndex: 0, ariaLabel: "What it printed" },
    done.output,
    errors,
  );
  const isSilent = output.textContent === "";
  bench.put(isSilent ? "" : output, done.report ? report(done.report, bench.actions) : "");
  await refreshAll();
  const written = done.written.length > 0 ? ` It wrote ${done.written.join(", ")}.` : "";
  return `${isSilent ? "It printed nothing. " : ""}${done.ending}${written}`;
}

/** Shows code that is only for reading. @param {Workbench} bench @param {string} path @param {string} text @param {Node[]} above */
export function showCode(bench, path, text, ...above) {
  const editor = new Editor(path, text);
  bench.put(...above, make("div", { className: "editor" }, editor.view.dom));
  bench.whenCleared(() => editor.view.destroy());
  editor.showTask();
}

/** The copies under `kept` whose names start like this. @param {Workbench} bench @param {string} name */
export function addEarlierVersions(bench, name) {
  const choice = make("select", { ariaLabel: "Earlier version" });
  const fetchChosen = async () => (await call("GET", `files/${choice.value}`)).text();
  const list = async () => {
    const isCopy = (/** @type {string} */ file) => new RegExp(`^kept/${name}[-/]`).test(file);
    const copies = (await ask("GET", "files")).filter(isCopy).reverse();
    choice.replaceChildren(...copies.map((/** @type {string} */ file) => new Option(file)));
    if (copies.length > 0) return show();
    bench.put();
    return "There are none. One is kept whenever your text is replaced.";
  };
  const show = async () => {
    showCode(bench, choice.value, await fetchChosen(), bar);
    choice.focus();
    return `This is ${choice.value}.`;
  };
  const use = async () => {
    const { file } = bench.desk;
    const text = await fetchChosen();
    await call("POST", `kept/${file?.path}`, file?.text ?? "");
    bench.desk.write(text);
    bench.put();
    return "The editor has that version now. What it had is kept too.";
  };
  const remove = async () => {
    if (confirm(`Delete ${choice.value} for good?`)) await call("DELETE", `files/${choice.value}`);
    return list();
  };
  choice.onchange = () => bench.run("Opening…", show);
  const bar = make(
    "div",
    { className: "tools" },
    choice,
    make("button", { onclick: () => bench.run("Opening…", use) }, "Use this version"),
    make("button", { onclick: () => bench.run("Deleting…", remove) }, "Delete it"),
  );
  bench.button(bench.more, "Earlier versions", "Opening…", list);
}

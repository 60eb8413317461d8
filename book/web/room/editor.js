// The editor: CodeMirror, in the colours of the book's own listings.

import * as cm from "./vendor/codemirror.js";

/** @import { Diagnostic } from "./api.js" */

const { tags } = cm;

const LINES_ABOVE = 5;

/** Each of the book's themes has a style sheet for these classes. */
const COLOURS = cm.HighlightStyle.define([
  { tag: [tags.keyword, tags.self], class: "hljs-keyword" },
  { tag: [tags.string, tags.character], class: "hljs-string" },
  { tag: [tags.number, tags.bool], class: "hljs-number" },
  { tag: tags.comment, class: "hljs-comment" },
  { tag: tags.typeName, class: "hljs-type" },
  { tag: tags.macroName, class: "hljs-built_in" },
  { tag: tags.meta, class: "hljs-meta" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "hljs-title" },
]);

export class Editor {
  #isReplacing = false;

  /**
   * With no `onchange`, it is only for reading.
   * @param {string} path
   * @param {string} text
   * @param {(text: string) => void} [onchange]
   */
  constructor(path, text, onchange) {
    this.path = path;
    const keys = [...cm.closeBracketsKeymap, ...cm.defaultKeymap, ...cm.historyKeymap];
    const label = onchange ? `${path}. To leave the editor, press Escape and then Tab.` : path;
    const writing = [
      cm.history(),
      cm.closeBrackets(),
      cm.indentOnInput(),
      cm.highlightActiveLine(),
      cm.lintGutter(),
      // Ctrl+Enter is the workbench's.
      cm.keymap.of([...keys.filter(({ key }) => key !== "Mod-Enter"), cm.indentWithTab]),
      cm.EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.#isReplacing) onchange?.(state.doc.toString());
      }),
    ];
    const extensions = [
      cm.lineNumbers(),
      cm.bracketMatching(),
      cm.indentUnit.of("    "),
      cm.syntaxHighlighting(COLOURS),
      cm.EditorView.lineWrapping,
      cm.EditorView.contentAttributes.of({ "aria-label": label }),
      path.endsWith(".rs") ? cm.rust() : [],
      onchange ? writing : cm.EditorState.readOnly.of(true),
    ];
    this.view = new cm.EditorView({ doc: text, extensions });
  }

  /** Changes only what differs, so the cursor stays, and Undo brings the old text back. @param {string} text */
  replace(text) {
    const old = this.view.state.doc.toString();
    const shorter = Math.min(old.length, text.length);
    let [from, fromEnd] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (from + fromEnd < shorter && old.at(-1 - fromEnd) === text.at(-1 - fromEnd)) fromEnd++;
    const insert = text.slice(from, text.length - fromEnd);
    this.#isReplacing = true;
    this.view.dispatch({ changes: { from, to: old.length - fromEnd, insert } });
    this.#isReplacing = false;
  }

  /** Marks those of these errors that are in this file. @param {Diagnostic[]} errors */
  mark(errors) {
    const marks = errors.flatMap(({ text, places }) => {
      const place = places.find(({ file }) => file === this.path);
      if (!place) return [];
      const from = this.#position(place.line, place.column);
      const to = this.view.state.wordAt(from)?.to ?? from;
      return [{ from, to, severity: /** @type {const} */ ("error"), message: text.split("\n")[0] }];
    });
    this.view.dispatch(cm.setDiagnostics(this.view.state, marks));
  }

  /** A `todo!()` there is selected, so that typing replaces it. @param {number} line @param {number} column */
  goTo(line, column) {
    this.view.dispatch({
      selection: this.#selection(this.#position(line, column)),
      effects: cm.EditorView.scrollIntoView(this.#position(line, column), {
        y: "nearest",
        yMargin: 90,
      }),
    });
    this.view.focus();
  }

  /** Opens at the first task that is not done. */
  showTask() {
    const text = this.view.state.doc.toString();
    const todo = text.indexOf("todo!()");
    const task =
      /\/\/ Task .*\n(?:\/\/.*\n)*(?=\n\/\/ End of task)/.exec(text) ?? /\/\/ Task .*\n/.exec(text);
    const cursor = todo >= 0 ? todo : task ? task.index + task[0].length : 0;
    this.view.dispatch({ selection: this.#selection(cursor) });
    this.#scrollTo(todo >= 0 ? text.lastIndexOf("\n\n", todo) + 1 : (task?.index ?? 0));
  }

  /** @param {number} line */
  showLine(line) {
    this.#scrollTo(this.#position(line - LINES_ABOVE, 1));
  }

  /** Puts this position at the top of the editor, and leaves the page where it is. @param {number} top */
  #scrollTo(top) {
    // The heights of the lines are estimates until they have been on the screen.
    const observer = new IntersectionObserver(async ([{ isIntersecting }]) => {
      if (!isIntersecting) return;
      observer.disconnect();
      for (let frame = 0; frame < 4; frame++) {
        this.view.scrollDOM.scrollTop = this.view.lineBlockAt(
          Math.min(top, this.view.state.doc.length),
        ).top;
        await new Promise(requestAnimationFrame);
      }
    });
    observer.observe(this.view.dom);
  }

  /** @param {number} from */
  #selection(from) {
    const { state } = this.view;
    const todo = /^\s*todo!\(\)/.exec(state.sliceDoc(from, state.doc.lineAt(from).to))?.[0].length;
    return todo ? { anchor: from + todo - "todo!()".length, head: from + todo } : { anchor: from };
  }

  /** @param {number} line @param {number} column */
  #position(line, column) {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    return Math.min(from + column - 1, to);
  }
}

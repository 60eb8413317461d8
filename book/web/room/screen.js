// What the projector shows: the first slide, or a learner's code without their name.

/* global one */

import { ask, call, memory, messageOf } from "./api.js";
import { CodeView, SHOWN, poll, signIn } from "./leader.js";

const code = new CodeView(one("#work .editor"));
const picture = /** @type {HTMLImageElement} */ (one("img"));

async function update() {
  const [name, file] = JSON.parse(memory.get(SHOWN) ?? "[]");
  const board = await ask("GET", "board");
  const learner = board.learners.find((/** @type {{ name: string }} */ row) => row.name === name);
  [one("#welcome").hidden, one("#work").hidden] = [!!learner, !learner];
  if (learner) {
    one("#work h1").textContent = file;
    return code.show(learner, file);
  }
  one("#address").textContent = board.url.replace(/\/$/, "");
  one("#code").textContent = board.code;
  one("#count").textContent = `${board.learners.length} in the room.`;
  picture.src ||= URL.createObjectURL(await (await call("GET", "board/code.svg")).blob());
}

const show = async () => {
  one("#problem").textContent = await update().then(() => "", messageOf);
};

/** To the slide that this window came from, or else to the first slide. */
function goBack() {
  memory.set(SHOWN, null);
  show();
  history.back();
}

signIn();
one("#work button").onclick = goBack;
poll(show);
addEventListener("storage", show);
addEventListener("keydown", ({ key }) => {
  if (!one("#work").hidden && key === "Escape") goBack();
  if (!one("#welcome").hidden && ["ArrowRight", "PageDown", " "].includes(key)) one("a").click();
});

// Being in the room: joining it, coming back to it, and the menu behind one's name.

/* global all, make, one */

import { Refusal, ask, call, memory, messageOf, useToken } from "./api.js";
import { saveAll } from "./file.js";

/** @import { Exercise, Me } from "./api.js" */

const TOKEN = "gridquest-token";
const HAS_LOOKED = "gridquest-only-reading";
const POLL_INTERVAL = 5000;

/** @type {Me | undefined} */
let me;
let token = "";
const opener = make("button", { className: "icon-button member" });

/** @param {string} label @param {(Node | string)[]} parts */
function showDialog(label, ...parts) {
  const dialog = make(
    "dialog",
    { className: "room", ariaLabel: label },
    make("h2", {}, label),
    ...parts,
  );
  dialog.onkeydown = (event) => event.stopPropagation();
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Takes a token or a code out of the address, where others could read it. @param {string} key */
function takeFromAddress(key) {
  const value = new URLSearchParams(location.hash.slice(1)).get(key);
  if (value) history.replaceState(null, "", location.pathname);
  return value;
}

/** Says whether the room knows this token. @param {string} given */
async function tryToken(given) {
  useToken(given);
  for (;;) {
    try {
      me = await ask("GET", "me");
      token = given;
      memory.set(TOKEN, given);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 0) return false;
      await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL));
    }
  }
}

/** Opens the form for joining. */
export let offerToJoin = () => {};

/** Waits until this browser is a learner's. @returns {Promise<Me>} */
export async function enter() {
  one(".right-buttons").prepend(opener);
  const code = takeFromAddress("code");
  addEventListener("hashchange", () => /^#(token|code)=/.test(location.hash) && location.reload());
  const known = [takeFromAddress("token"), memory.get(TOKEN)];
  for (const given of known) if (!me && given) await tryToken(given);
  if (!me) {
    await new Promise((joined) => {
      opener.onclick = offerToJoin = () => showForm(code ?? "", joined);
      opener.textContent = "Join the room";
      if (
        code ||
        (!memory.get(HAS_LOOKED) && !/^#slide|presenter/.test(location.hash + location.search))
      ) {
        offerToJoin();
      }
    });
  }
  opener.onclick = showMenu;
  show();
  setInterval(() => document.hidden || update(), POLL_INTERVAL);
  addEventListener("roomjob", update);
  return /** @type {Me} */ (me);
}

/** @param {string} given @param {(value?: unknown) => void} joined */
function showForm(given, joined) {
  const plain = { required: true, autocomplete: /** @type {const} */ ("off"), spellcheck: false };
  const code = make("input", { ...plain, value: given, autocapitalize: "characters" });
  const name = make("input", { ...plain, maxLength: 40 });
  const problem = make("p", { role: "alert", className: "bad" });
  const join = make("button", {}, "Join");
  const later = make("button", { type: "button" }, "Only read");
  const form = make(
    "form",
    {},
    make("label", {}, "The room's code", code),
    make("label", {}, "Your name", name),
    problem,
    make("div", { className: "tools" }, join, later),
  );
  const back =
    "Have you been here before? Open your own link, or ask the leader to let you back in.";
  const dialog = showDialog("Join the room", form, make("p", {}, back));
  (given ? name : code).focus();
  later.onclick = () => (memory.set(HAS_LOOKED, "yes"), dialog.close());
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (join.ariaDisabled) return;
    join.ariaDisabled = "true";
    try {
      await tryToken((await ask("POST", "join", { code: code.value, name: name.value })).token);
      dialog.close();
      joined();
    } catch (error) {
      problem.textContent = messageOf(error);
    }
    join.ariaDisabled = null;
  };
}

async function update() {
  try {
    me = await ask("GET", "me");
    show();
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) {
      opener.textContent = "Join again";
      opener.onclick = () => location.reload();
    }
  }
}

function show() {
  opener.textContent = `${me?.name} · ${me?.points} ${me?.points === 1 ? "point" : "points"}`;
  all("button.hand").forEach(showHand);
}

/** @param {HTMLElement} button */
function showHand(button) {
  button.textContent = me?.hand ? "Lower my hand" : "Raise my hand";
  button.classList.toggle("raised", me?.hand);
}

export function handButton() {
  const onclick = () => call("PUT", "hand", !me?.hand).then(update, () => {});
  const button = make("button", { className: "hand", onclick });
  showHand(button);
  return button;
}

const links = make("p", {});

/** @param {Exercise[]} exercises */
export function listInMenu(exercises) {
  for (const [index, { name, label, page }] of exercises.entries()) {
    const link = make("a", { href: `${page}#${name}` }, label);
    link.onclick = () => link.closest("dialog")?.close();
    links.append(index === 0 ? "Your leader has added: " : ", ", link);
  }
}

function showMenu() {
  const problem = make("p", { role: "alert", className: "bad" });
  /** @param {string} label @param {() => Promise<void>} work */
  const button = (label, work) => {
    const onclick = () =>
      saveAll()
        .then(work)
        .catch((error) => (problem.textContent = messageOf(error)));
    return make("button", { onclick }, label);
  };
  const link = make("input", { readOnly: true, value: `${location.origin}/#token=${token}` });
  link.onfocus = () => link.select();
  const atHome = make(
    "p",
    {},
    "To go on at home, unpack it, and ",
    make("a", { href: "start.html#install-rust" }, "install Rust and the gridquest command"),
    ". Then go into my-games, and run ",
    make("code", {}, "gridquest workshop watch"),
    ". Your work and your points are all there.",
  );
  const close = make("button", { onclick: () => dialog.close() }, "Close");
  const dialog = showDialog(
    opener.textContent ?? "",
    links,
    make("div", { className: "tools" }, button("Download my folder", download), handButton()),
    atHome,
    make("label", {}, "Your own link. It lets you in on any computer, so show it to nobody.", link),
    problem,
    make("div", { className: "tools" }, close, button("Sign out of this browser", signOut)),
  );
}

async function download() {
  const href = URL.createObjectURL(await (await call("GET", "workshop.zip")).blob());
  make("a", { href, download: "my-games.zip" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function signOut() {
  if (!confirm("To come back, you will need your own link, or the leader. Sign out?")) return;
  memory.set(TOKEN, null);
  location.reload();
}

// Keeps a panel's game for as long as the tab is open, so that Back or a reload finds it again.
// A browser may refuse to store anything. The panel then works, and only forgets.

/** @import { Game } from "./runner.js" */

/** @param {string} example */
function key(example) {
  return `gridquest-game ${location.pathname} ${example}`;
}

/** @param {string} example @param {Game} game */
export function save(example, game) {
  try {
    sessionStorage.setItem(key(example), JSON.stringify(game));
  } catch {
    return;
  }
}

/** @param {string} example @returns {Game | null} */
export function load(example) {
  try {
    return JSON.parse(sessionStorage.getItem(key(example)) ?? "null");
  } catch {
    return null;
  }
}

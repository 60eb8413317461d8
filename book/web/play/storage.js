// Keeps a panel's game and place for as long as the tab is open, so that Back or a reload finds it again.
// A browser may refuse to store anything. The panel then works, and only forgets.

/** @param {string} name */
function key(name) {
  return `gridquest-game ${location.pathname} ${name}`;
}

/** @param {string} name @param {unknown} value */
export function save(name, value) {
  try {
    sessionStorage.setItem(key(name), JSON.stringify(value));
  } catch {
    return;
  }
}

/** @param {string} name */
export function load(name) {
  try {
    return JSON.parse(sessionStorage.getItem(key(name)) ?? "null");
  } catch {
    return null;
  }
}

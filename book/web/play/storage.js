// Keeps a panel's game and its place for as long as the tab is open, for Back and for a reload.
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

/**
 * After a reload or Back, the browser scrolls before a game or an editor is there, and may miss it.
 * @param {HTMLElement} part @param {string} name
 * @returns {() => void} What puts the part where it was, if it was in view.
 */
export function keepPlace(part, name) {
  addEventListener("pagehide", () => {
    const { top, bottom } = part.getBoundingClientRect();
    save(`place of ${name}`, bottom > 0 && top < innerHeight ? { top, bottom } : null);
  });
  return () => {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const before = visit?.type === "navigate" ? null : load(`place of ${name}`);
    if (!before) return;
    const { top, height } = part.getBoundingClientRect();
    // An editor comes back without its report or its game. If its top was out of view, its end stays.
    scrollBy(0, top - (before.top >= 0 ? before.top : Math.min(0, before.bottom - height)));
  };
}

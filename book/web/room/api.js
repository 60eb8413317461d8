// The calls to the room's server.

/**
 * @typedef {object} Me
 * @property {string} room
 * @property {string} name
 * @property {number} points
 * @property {string | null} exercise
 * @property {boolean} hand
 * @property {number | null} place In the queue.
 * @property {boolean} solutions
 */

/**
 * @typedef {object} Exercise
 * @property {string} name
 * @property {string} label
 * @property {string} kind
 * @property {string} page
 * @property {string} file
 * @property {boolean} has_game
 * @property {{ title: string, description: string | null, tasks: string[][] } | null} added
 */

/** @typedef {{ source: string, file: string, arguments: string, input: string }} Program */
/** @typedef {{ exercises: Exercise[], programs: Program[] }} Course */
/** @typedef {{ text: string, places: { file: string, line: number, column: number }[] }} Diagnostic */

/** Its status is 0 if no answer came. */
export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** What the browser remembers. One that refuses to store anything only forgets. */
export const memory = {
  /** @param {string} key */
  get(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  /** Says whether it worked. @param {string} key @param {string | null} value */
  set(key, value) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      return true;
    } catch {
      return false;
    }
  },
  keys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },
};

/** The key under which the leader's browser remembers their token. */
export const LEADER_TOKEN = "gridquest-leader";

let token = "";

/** @param {string} given */
export function useToken(given) {
  token = given;
}

/**
 * A body that is no string goes as JSON.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {{ headers?: Record<string, string>, signal?: AbortSignal }} [options]
 */
export async function call(method, path, body, { headers, signal } = {}) {
  const isJson = body !== undefined && typeof body !== "string";
  const type = isJson ? "application/json" : "text/plain";
  const response = await fetch(`/api/${path}`, {
    method,
    signal,
    cache: "no-store",
    headers: { authorization: `Bearer ${token}`, "content-type": type, ...headers },
    body: isJson ? JSON.stringify(body) : /** @type {string | undefined} */ (body),
  }).catch(() => undefined);
  // A proxy answers with 502 or 504 for a server that is gone.
  if (!response || [502, 504].includes(response.status)) {
    throw new Refusal(0, "The room cannot be reached.");
  }
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  const isTooLarge = response.status === 413;
  throw new Refusal(
    response.status,
    error ?? (isTooLarge ? "It is larger than 256 KiB." : "The room refused that."),
  );
}

/** @param {string} method @param {string} path @param {unknown} [body] */
export async function ask(method, path, body) {
  return (await call(method, path, body)).json();
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

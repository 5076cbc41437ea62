// What the browser keeps for us. Storage may be switched off or full, and then things are simply not kept.

/** @typedef {"browser" | "tab"} Scope */

/** @param {Scope} scope */
const storage = (scope) => scope === "tab" ? sessionStorage : localStorage;

/**
 * Keeps a JSON value, or forgets it if it is undefined.
 * @param {string} key
 * @param {unknown} value
 * @param {Scope} [scope]
 */
export function remember(key, value, scope = "browser") {
  try {
    if (value === undefined) storage(scope).removeItem(`warren.${key}`);
    else storage(scope).setItem(`warren.${key}`, JSON.stringify(value));
  } catch { /* Not kept. */ }
}

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @param {Scope} [scope]
 * @returns {T}
 */
export function recall(key, fallback, scope = "browser") {
  try {
    return JSON.parse(storage(scope).getItem(`warren.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

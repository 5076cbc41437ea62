/** @type {(value: unknown) => value is Record<string, unknown>} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Applies a merge patch (RFC 7396) to a copy, which shares every unchanged part with the original.
 * @param {unknown} target
 * @param {unknown} patch
 * @returns {unknown}
 */
export function patched(target, patch) {
  if (!isObject(patch)) return patch;
  // Keys may be users' words, such as `__proto__`, so they go through a map.
  const members = new Map(isObject(target) ? Object.entries(target) : []);
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) members.delete(key);
    else members.set(key, patched(members.get(key), value));
  }
  return Object.fromEntries(members);
}

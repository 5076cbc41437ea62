/**
 * Something that happens, and those who listen for it.
 * @template [T=void]
 */
export class Topic {
  /** @type {Set<(value: T) => unknown>} */
  #listeners = new Set();

  /**
   * @param {(value: T) => unknown} listener
   * @param {AbortSignal} [signal] Ends the listening.
   */
  on(listener, signal) {
    this.#listeners.add(listener);
    if (signal) onAbort(signal, () => this.#listeners.delete(listener));
  }

  /** @param {T} value */
  emit(value) {
    for (const listener of [...this.#listeners]) listener(value);
  }
}

/**
 * Tidies up when a signal is aborted, or at once if it already is.
 * @param {AbortSignal} signal
 * @param {() => unknown} tidy
 */
export function onAbort(signal, tidy) {
  if (signal.aborted) tidy();
  else signal.addEventListener("abort", () => tidy(), { once: true });
}

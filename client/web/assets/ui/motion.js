// Animation that steps aside for those who ask for less of it, and in tabs that nobody is looking at.

const preference = matchMedia("(prefers-reduced-motion: reduce)");

export const reducedMotion = () => preference.matches || document.hidden;

/**
 * A pause within an animation.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export const wait = (ms) => reducedMotion() ? Promise.resolve() : new Promise((done) => setTimeout(done, ms));

/**
 * Plays keyframes, and resolves when they end or are cut short. Set the final state yourself: they leave none.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number | KeyframeAnimationOptions} timing
 */
export async function animate(element, keyframes, timing) {
  if (reducedMotion()) return;
  const options = typeof timing === "number" ? { duration: timing } : timing;
  await element.animate(keyframes, { easing: "ease-in-out", ...options }).finished.catch(() => {});
}

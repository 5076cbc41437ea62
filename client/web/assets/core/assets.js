// The site's own files, in the version that this page is of.

/**
 * The address under which a browser keeps a file for good.
 * @param {string} path Such as `art/mark.svg`.
 */
export const assetUrl = (path) => new URL(`../${path}`, import.meta.url).href;

/** Tells `recover.js` that the server lacks a file, and so has probably been upgraded. */
export const reportMissingFile = () => dispatchEvent(new Event("missing-file"));

/**
 * Whether an `import()` could not fetch its script. Browsers tell that only by their wording.
 * @param {unknown} error
 */
export const isFailedImport = (error) =>
  error instanceof TypeError && /imported module|module script/i.test(error.message);

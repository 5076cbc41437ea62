// What the oldest browsers that we support can do, by MDN's browser-compat-data.

const OLDEST = { safari: 16, safari_ios: 16, firefox: 115, chrome: 111 };

/** Debian's. Later versions arrange some features differently. */
const VERSION = "5.2.20";
const PACKAGED = "/usr/share/nodejs/@mdn/browser-compat-data/data.json";

/**
 * The data is from 2022, so what it does not know counts as too new. These are the versions that MDN has given since.
 * @type {Record<string, Partial<typeof OLDEST>>}
 */
const LATER = {
  "api.HTMLElement.inert": { firefox: 112 },
  "css.at-rules.container": { firefox: 110 },
  "css.properties.container": { firefox: 110 },
  "css.properties.container-name": { firefox: 110 },
  "css.properties.container-type": { firefox: 110 },
  "css.properties.overflow-wrap.anywhere": { safari: 15.4, safari_ios: 15.4 },
  "css.types.color.oklab": { firefox: 113, chrome: 111 },
  "css.types.color.oklch": { firefox: 113, chrome: 111 },
  "css.types.cos": { chrome: 111 },
  "css.types.sin": { chrome: 111 },
  "css.types.length.container_query_length_units": { firefox: 110 },
};

/** What we do without where it is missing: pushes, the share sheet, dropped files, and a thin scroll bar. */
const OPTIONAL = new RegExp(
  "^api.(Notification|Push|ServiceWorkerRegistration.(pushManager|showNotification)|Navigator.share|DragEvent)" +
    "|^css.properties.scrollbar-width",
);

/**
 * @typedef {{ version_added: string | boolean | null, version_removed?: string, prefix?: string, flags?: unknown,
 *   alternative_name?: string }} Support
 * @typedef {{ __compat?: { support: Record<string, Support | Support[]> } } & { [name: string]: Feature }} Feature
 */

/** @returns {Promise<Feature>} */
async function load() {
  const packaged = await Deno.readTextFile(PACKAGED).then(JSON.parse, () => null);
  if (packaged?.__meta.version === VERSION) return packaged;
  return (await import(`npm:@mdn/browser-compat-data@${VERSION}`, { with: { type: "json" } })).default;
}

const data = await load();

/**
 * @param {string} path Such as `css.selectors.has`.
 * @returns {Feature | undefined}
 */
const find = (path) => path.split(".").reduce((feature, name) => feature?.[name], data);

/** @param {string} path */
export const isKnown = (path) => Boolean(find(path)?.__compat);

/**
 * The browsers that lack a feature, or null if none does.
 * @param {string} path
 * @param {string} [prefix] One that the feature is also written with.
 */
export function lacking(path, prefix) {
  if (OPTIONAL.test(path)) return null;
  const support = find(path)?.__compat?.support;
  if (!support) return "unknown to the data";
  const browsers = Object.entries(OLDEST).filter(([browser, oldest]) => {
    if ((LATER[path]?.[/** @type {keyof OLDEST} */ (browser)] ?? Infinity) <= oldest) return false;
    return ![support[browser]].flat().some((it) =>
      !it.flags && !it.version_removed && !it.alternative_name && (!it.prefix || it.prefix === prefix) &&
      (it.version_added === true || parseFloat(`${it.version_added}`.replace("≤", "")) <= oldest)
    );
  });
  return browsers.length ? `not in ${browsers.map((it) => it.join(" ")).join(", ")}` : null;
}

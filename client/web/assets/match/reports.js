// The Diagrams menu: each Graphviz drawing of a match, to look at or to download.

/** @import { MatchDetails, ReportEntry, Types } from "../../contract.d.ts" */
/** @import { Format, Report, Viewer } from "../../types/protocol.d.ts" */
/** @import { Loaded } from "../core/games.js" */
import { call } from "../core/session.js";
import { button, dialog, download, fill, h, hasText, panZoom, problem, s, t } from "../ui/index.js";

/** @type {Format[]} */
const FORMATS = ["svg", "png", "pdf", "dot"];

/** @param {Report} report */
export const reportBlob = ({ data, content_type: type }) =>
  new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], { type });

/**
 * @param {Loaded} loaded
 * @param {MatchDetails<Types>} context
 * @param {{ view: unknown, viewer: Viewer, at?: number }} moment
 */
export function openReports({ info, game }, context, { view, viewer, at }) {
  const entries = game.reports?.(view, context) ?? info.reports.map((report) => {
    const key = `${info.name}.report.${report}`;
    return { label: hasText(key) ? t(key) : report, request: { report } };
  });
  const { match } = context.about;
  showDrawings(
    info.name,
    entries,
    ({ request }, format) => call("report.get", { ...request, match, viewer, at, format }),
  );
}

/**
 * @param {string} game Starts the name of each download.
 * @param {ReportEntry[]} entries
 * @param {(entry: ReportEntry, format: Format) => Promise<Report>} ask
 * @param {ReportEntry} [first] The entry to open at.
 */
export function showDrawings(game, entries, ask, first = entries[0]) {
  const [menu, picture, downloads] = [h("div.report-menu"), h("div.report-picture"), h("div.row.end")];
  let tidy = () => {};
  /** @type {ReportEntry | null} */
  let chosen = null;

  /** @param {ReportEntry} entry */
  async function show(entry) {
    chosen = entry;
    tidy();
    fill(
      menu,
      entries.map((it) =>
        button(it.label, () => show(it), { kind: "quiet", small: true, props: { "aria-pressed": it === entry } })
      ),
    );
    const name = [game, ...Object.values(entry.request)].filter((part) => part !== undefined).join("-");
    const save = async (/** @type {Format} */ format) =>
      download(`${name}.${format}`, reportBlob(await ask(entry, format)));
    fill(
      downloads,
      h("span.muted.small", t("reports.download")),
      FORMATS.map((it) => button(it.toUpperCase(), () => save(it), { small: true })),
    );
    fill(picture).setAttribute("aria-busy", "true");
    try {
      // Shown as an image, so nothing in it can run or reach the page.
      const image = h("img", { src: URL.createObjectURL(reportBlob(await ask(entry, "svg"))) });
      await image.decode();
      if (chosen !== entry) return URL.revokeObjectURL(image.src);
      const size = { width: image.naturalWidth, height: image.naturalHeight };
      const drawing = s("svg", { role: "img", "aria-label": entry.label }, s("image", { href: image.src, ...size }));
      const frame = panZoom(drawing, { x: 0, y: 0, ...size }, { maxScale: 2 });
      fill(picture, frame.element);
      tidy = () => {
        frame.destroy();
        URL.revokeObjectURL(image.src);
      };
    } catch (error) {
      if (chosen !== entry) return;
      fill(picture, problem(error));
    }
    picture.removeAttribute("aria-busy");
  }

  const onClose = () => {
    chosen = null;
    tidy();
  };
  dialog(t("reports.title"), h("div.reports", menu, picture, downloads), { onClose }).classList.add("huge");
  if (first) show(first);
}

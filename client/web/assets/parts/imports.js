// Matches that were played elsewhere: a place to load one, and those that were loaded before.

/** @import { UploadFile } from "../ui/files.js" */
import { go } from "../core/router.js";
import { call, session } from "../core/session.js";
import { filePicker, fill, h, panel, problem, t } from "../ui/index.js";
import { matchListing } from "./listings.js";

/** @param {AbortSignal} signal */
export async function imports(signal) {
  const notes = h("div");

  /** @param {UploadFile[]} files */
  async function onFiles([{ data }]) {
    fill(notes, h("p.muted", { role: "status" }, t("import.checking")));
    try {
      const { match } = await call("match.import", { file: data });
      if (!signal.aborted) go(`#/replay/${match}`);
    } catch (error) {
      fill(notes, problem(error));
    }
  }

  const { matches } = session.user ? await call("match.list", { scope: "imported" }) : { matches: [] };
  const picker = filePicker({ label: t("import.load"), accept: ".json", name: "match", onFiles });
  return [
    panel(null, h("div.stack", h("p", t("import.hint")), picker, notes)),
    panel(
      t("matches.imported"),
      matches.length ? h("div.listings", matches.map(matchListing)) : h("p.muted", t("import.none")),
    ),
  ];
}

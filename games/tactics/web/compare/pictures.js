// The marked pictures of the verdicts on screen. Each is fetched when it comes into sight.

/** @import { Submission } from "./submission.js" */
import { fill, h, problem, reportBlob, showDrawings, t } from "warren/kit.js";
import { drawingsOf } from "./submission.js";

export class Pictures {
  /** What lets go of each picture. @type {(() => void)[]} */
  #releases = [];
  #submission;

  /** @param {Submission} submission */
  constructor(submission) {
    this.#submission = submission;
  }

  /**
   * A picture to look at in place. A click opens it large.
   * @param {number} drawing Counted among the drawings, from 0.
   * @param {string} file
   */
  preview(drawing, file) {
    const { outcome } = this.#submission;
    const frame = h("div.tx-marked", { "aria-busy": "true" });
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      try {
        const report = await this.#submission.picture(outcome, drawing, "svg");
        if (!frame.isConnected) return;
        // Shown as an image, so nothing in it can run or reach the page.
        const src = URL.createObjectURL(reportBlob(report));
        this.#releases.push(() => URL.revokeObjectURL(src));
        fill(frame, h("img", { src, alt: t("tactics.compare.marked", { file }), onclick: () => this.open(drawing) }));
      } catch (error) {
        fill(frame, problem(error));
      }
      frame.removeAttribute("aria-busy");
    }, { rootMargin: "200px" });
    observer.observe(frame);
    this.#releases.push(() => observer.disconnect());
    return frame;
  }

  /**
   * Opens all the pictures at this one, to zoom into and to download.
   * @param {number} drawing
   */
  open(drawing) {
    const { outcome } = this.#submission;
    const entries = drawingsOf(outcome).map(({ name }) => ({
      label: name,
      request: { report: name.replace(/\.\w+$/, "") },
    }));
    showDrawings(
      "marked",
      entries,
      (entry, format) => this.#submission.picture(outcome, entries.findIndex((it) => it === entry), format),
      entries[drawing],
    );
  }

  clear() {
    for (const release of this.#releases.splice(0)) release();
  }
}

// A student's files, their corrections to what each is used as, and what the server makes of it all.

/** @import { Call } from "warren/contract.d.ts" */
/** @import { Compare, Comparison, FileUse, Format, SubmittedFile } from "warren/protocol.d.ts" */
/** @import { UploadFile } from "warren/kit.js" */
import { language } from "warren/kit.js";
import { withLayer } from "../uploads.js";

/**
 * The server's answer about these `files`, or why there is none.
 * @typedef {{ files: SubmittedFile[], comparison: Comparison | null, error?: unknown }} Outcome
 */

/**
 * The files that were used as drawings, in the order of their verdicts.
 * @param {Outcome} outcome
 */
export const drawingsOf = ({ files, comparison }) => files.filter((_, at) => comparison?.files[at].as === "drawing");

export class Submission {
  /** By name. @type {Map<string, SubmittedFile>} */
  #files = new Map();
  /** Whether the files have changed since the server was last asked. */
  #changed = false;
  busy = false;
  /** @type {Outcome} */
  outcome = { files: [], comparison: null };

  #call;
  #onChange;

  /**
   * @param {Call} call
   * @param {() => void} onChange Called when the server is asked, and again when it has answered.
   */
  constructor(call, onChange) {
    this.#call = call;
    this.#onChange = onChange;
  }

  /**
   * A file replaces any of its name and keeps its corrections, so a mended drawing needs only to be dropped again.
   * @param {UploadFile[]} files
   */
  add(files) {
    for (const { name, data, layer } of files.map(withLayer)) {
      /** @type {FileUse | null} */
      const named = layer === undefined ? null : { as: "map", layer };
      this.#files.set(name, { name, data, used: this.#files.get(name)?.used ?? named });
    }
    this.#compare();
  }

  /** @param {string[]} names */
  remove(...names) {
    for (const name of names) this.#files.delete(name);
    this.#compare();
  }

  /**
   * Says what a file is to be used as. Another that was chosen for the same single place gives way.
   * @param {string} name
   * @param {FileUse} used
   */
  choose(name, used) {
    const isSingle = ["army", "orders", "exam"].includes(used.as);
    for (const file of this.#files.values()) {
      const isRival = isSingle && JSON.stringify(file.used) === JSON.stringify(used);
      if (file.name === name || isRival) {
        this.#files.set(file.name, { ...file, used: file.name === name ? used : null });
      }
    }
    this.#compare();
  }

  /**
   * A drawing of an outcome beside the truth. Each moment is given as it was found, to spare the server the search.
   * @param {Outcome} outcome
   * @param {number} drawing Counted among the drawings, from 0.
   * @param {Format} format
   */
  picture({ files, comparison }, drawing, format) {
    const settled = files.map((file, index) => ({ ...file, used: comparison?.files[index] }));
    const compare = request(settled.filter(({ used }) => used?.as !== "unused"));
    return this.#call("drawing.report", { compare, drawing, format });
  }

  /** One question is under way at a time, and an answer about older files is never shown. */
  async #compare() {
    this.#changed = true;
    if (this.busy) return;
    this.busy = true;
    this.#onChange();
    let { outcome } = this;
    while (this.#changed) {
      this.#changed = false;
      const files = [...this.#files.values()].sort((a, b) => a.name.localeCompare(b.name, language, { numeric: true }));
      try {
        outcome = { files, comparison: files.length ? await this.#call("drawing.compare", request(files)) : null };
      } catch (error) {
        outcome = { files, comparison: null, error };
      }
    }
    this.outcome = outcome;
    this.busy = false;
    this.#onChange();
  }
}

/**
 * @param {SubmittedFile[]} files
 * @returns {Compare}
 */
const request = (files) => ({ files, language: language === "es" ? "es" : "en" });

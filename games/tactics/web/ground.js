// A map's cells, and where they lie in a drawing.

/** @import { Position, Sheet, Terrain } from "./tactics.d.ts" */

/** The side of a cell, in the drawing's units. */
export const CELL = 100;

/** @type {Terrain[]} */
export const BY_LEVEL = ["water", "grass", "forest", "road", "mountain"];

/** A sheet, read by column and row from its top left corner. */
export class Ground {
  /** @param {Sheet} sheet */
  constructor(sheet) {
    this.rows = sheet.rows;
    this.min = sheet.extent.min;
    this.width = sheet.extent.max.x - this.min.x + 1;
    this.height = sheet.rows.length;
  }

  /**
   * Nothing for a hole, or off the map.
   * @param {number} column
   * @param {number} row
   * @returns {Terrain | undefined}
   */
  terrain(column, row) {
    return BY_LEVEL[Number(this.rows[row]?.[column])];
  }

  /**
   * @param {Position} at
   * @returns {[column: number, row: number]}
   */
  locate(at) {
    return [at.x - this.min.x, at.y - this.min.y];
  }

  /** @param {Position} at */
  terrainAt(at) {
    return this.terrain(...this.locate(at));
  }

  /**
   * Whether a cell is within the map's box.
   * @param {Position} at
   */
  holds(at) {
    return same(this.clamp(at), at);
  }

  /**
   * The middle of a cell in the drawing.
   * @param {Position} at
   */
  centre(at) {
    return { x: (at.x - this.min.x + 0.5) * CELL, y: (at.y - this.min.y + 0.5) * CELL };
  }

  /**
   * The cell under a point of the drawing, which may be off the map.
   * @param {Position} point
   */
  cellAt(point) {
    return { x: Math.floor(point.x / CELL) + this.min.x, y: Math.floor(point.y / CELL) + this.min.y };
  }

  /**
   * The nearest cell within the map's box.
   * @param {Position} at
   */
  clamp(at) {
    return {
      x: Math.min(Math.max(at.x, this.min.x), this.min.x + this.width - 1),
      y: Math.min(Math.max(at.y, this.min.y), this.min.y + this.height - 1),
    };
  }
}

/**
 * @param {Position | undefined} a
 * @param {Position | undefined} b
 */
export function same(a, b) {
  return a !== undefined && a.x === b?.x && a.y === b.y;
}

/** @param {Position} at */
export function nameOf(at) {
  return `${at.x},${at.y}`;
}

/**
 * Where a troop is in a view's `troops` and `acted`.
 * @param {{ seat: number, id: string | number }} troop
 */
export function keyOf({ seat, id }) {
  return `${seat}:${id}`;
}

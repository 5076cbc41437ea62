// Steps through the frames that frames.rs writes, and draws the board and the trees as they are at each.

/** @typedef {{ x: number, y: number }} Position */
/**
 * @typedef {{ seat: number, id: number | string, kind: string, at: Position, life: number, left: ?string,
 *   right: ?string }} Troop
 */
/** @typedef {{ troops: Record<string, ?Troop>, visits: Record<string, number> }} State */
/**
 * @typedef {State & { event: number, heading: string, sentence: string, deletion: ?string, roots: (?string)[],
 *   mark: ?string, course: Position[], strike: boolean }} Frame
 */

const CELL = 44;
/** Of a larger board, the cells around the event are drawn. */
const BOARD = { columns: 20, rows: 16 };
const NODE = { width: 78, height: 38, column: 43, level: 58 };
/** Of a larger tree, a few levels around the event are drawn. */
const TREE = { nodes: 24, depth: 10, levels: 3 };

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const slider = /** @type {HTMLInputElement} */ (byId("slider"));

/** @type {{ ground: { extent: { min: Position, max: Position }, rows: string[] }, frames: Frame[] }} */
const { ground, frames } = JSON.parse(byId("frames").textContent ?? "");

/** @type {State} */
const state = { troops: { ...frames[0].troops }, visits: { ...frames[0].visits } };
/** What each frame after the first replaced, up to the one that is shown. @type {State[]} */
const undo = [];

/** @param {State} change */
function apply({ troops, visits }) {
  const before = {
    troops: Object.fromEntries(Object.keys(troops).map((key) => [key, state.troops[key] ?? null])),
    visits: Object.fromEntries(Object.keys(visits).map((key) => [key, state.visits[key] ?? 0])),
  };
  Object.assign(state.troops, troops);
  Object.assign(state.visits, visits);
  return before;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Text that is set smaller where it would be wider than `room`.
 * @param {string} text
 * @param {{ x?: number, y?: number, size: number, room: number, kind?: string }} place
 */
const label = (text, { x = 0, y = 0, size, room, kind = "" }) =>
  svg("text", { x, y, class: kind, "font-size": Math.min(size, 1.75 * room / text.length) }, text);

/** @type {(id: string, box: [number, number, number, number], parts: Element[]) => void} */
function paint(id, box, parts) {
  byId(id).setAttribute("viewBox", box.join(" "));
  byId(id).style.maxWidth = `${box[2] * 1.2}px`;
  byId(id).replaceChildren(...parts);
}

/** @param {Troop} troop */
const tooltip = ({ kind, id, at, life }) => svg("title", {}, `${kind} ${id} · ${at.x},${at.y} · ${life}`);

/** At most `count` whole numbers from `min` to `max`, around `middle`. @type {(...of: number[]) => number[]} */
function span(min, max, middle, count) {
  const length = Math.min(count, max - min + 1);
  const first = Math.max(min, Math.min(middle - (length >> 1), max - length + 1));
  return Array.from({ length }, (_, index) => first + index);
}

/** @param {Frame} frame */
function drawBoard(frame) {
  const { min, max } = ground.extent;
  const troops = Object.entries(state.troops).flatMap(([key, troop]) => troop ? [{ key, troop }] : []);
  const middle = frames.findLast((it, index) => index <= undo.length && it.course.length)?.course.at(-1) ??
    troops[0]?.troop.at ?? min;
  const [xs, ys] = [span(min.x, max.x, middle.x, BOARD.columns), span(min.y, max.y, middle.y, BOARD.rows)];
  /** @param {Position} at */
  const centre = (at) => ({ x: (at.x - xs[0]) * CELL, y: (at.y - ys[0]) * CELL });
  /** @type {(at: Position, kind: string, side: number) => Element} */
  const square = (at, kind, side) =>
    svg("rect", { x: centre(at).x - side / 2, y: centre(at).y - side / 2, width: side, height: side, class: kind });

  const cells = ys.flatMap((y) => xs.map((x) => ({ x, y })));
  const axis = { size: 12, room: CELL - 6, kind: "axis" };
  const course = frame.course.map(centre).map(({ x, y }) => `${x},${y}`).join(" ");
  const changed = [
    ...cells.filter(({ x, y }) => frame !== frames[0] && `${x},${y}` in frame.visits),
    ...frame.strike || frame.deletion ? frame.course.slice(-1) : [],
  ];
  const tokens = troops.filter(({ troop }) => xs.includes(troop.at.x) && ys.includes(troop.at.y));
  paint("board", [-1.3 * CELL, -CELL, (xs.length + 0.8) * CELL, (ys.length + 0.5) * CELL], [
    ...xs.map((x) => label(`${x}`, { ...axis, x: (x - xs[0]) * CELL, y: -0.75 * CELL })),
    ...ys.map((y) => label(`${y}`, { ...axis, room: CELL / 1.6, x: -0.9 * CELL, y: (y - ys[0]) * CELL })),
    ...cells.map((at) => square(at, `cell terrain${ground.rows[at.y - min.y][at.x - min.x]}`, CELL)),
    ...changed.map((at) => square(at, "changed", CELL - 4)),
    svg("polyline", { points: course, class: frame.strike ? "course strike" : "course" }),
    ...tokens.map(({ key, troop }) =>
      svg(
        "g",
        { class: `token seat${troop.seat}`, "data-troop": key, "data-at": `${troop.at.x},${troop.at.y}` },
        tooltip(troop),
        svg("circle", { cx: centre(troop.at).x, cy: centre(troop.at).y, r: 14 }),
        label(`${troop.id}`, { ...centre(troop.at), size: 14, room: 24 }),
      )
    ),
    ...cells.filter(({ x, y }) => state.visits[`${x},${y}`]).map((at) => {
      const corner = { x: centre(at).x + 14, y: centre(at).y + 14 };
      return label(`${state.visits[`${at.x},${at.y}`]}`, { ...corner, size: 13, room: 16, kind: "visits" });
    }),
  ]);
}

/**
 * The node to draw a tree from, and how many levels.
 * @param {string} root
 * @param {?string} mark
 * @returns {[string, number]}
 */
function treeWindow(root, mark) {
  /** Grows as it is walked. @type {Map<string, { parent: string, depth: number }>} */
  const found = new Map([[root, { parent: root, depth: 1 }]]);
  for (const [key, { depth }] of found) {
    for (const child of [state.troops[key]?.left, state.troops[key]?.right]) {
      if (child) found.set(child, { parent: key, depth: depth + 1 });
    }
  }
  const isSmall = found.size <= TREE.nodes && [...found.values()].every(({ depth }) => depth <= TREE.depth);
  return isSmall ? [root, TREE.depth] : [found.get(mark ?? root)?.parent ?? root, TREE.levels];
}

/**
 * A node's column is its place in key order, so every child hangs on its own side.
 * @param {Frame} frame
 * @param {number} seat
 */
function drawTree(frame, seat) {
  const root = frame.roots[seat];
  byId(`empty${seat}`).hidden = root !== null;
  byId(`tree${seat}`).style.display = root === null ? "none" : "";
  if (root === null) return;
  const [top, levels] = treeWindow(root, frame.mark);
  /** @type {Element[]} */
  const parts = [];
  let [columns, bottom] = [0, 0];

  /** @type {(key: ?string, level: number) => ?Position} */
  function place(key, level) {
    const troop = key && state.troops[key];
    if (!key || !troop) return null;
    const isCut = level === levels;
    const left = isCut ? null : place(troop.left, level + 1);
    const at = { x: columns++ * NODE.column, y: level * NODE.level };
    const right = isCut ? null : place(troop.right, level + 1);
    bottom = Math.max(bottom, at.y);
    for (const [side, child] of /** @type {const} */ ([["left", left], ["right", right]])) {
      if (!child) continue;
      const before = undo.at(-1)?.troops[key];
      const start = { x1: at.x + (side === "left" ? -14 : 14), y1: at.y + NODE.height / 2 };
      const kind = before && before[side] !== troop[side] ? "link new" : "link";
      parts.push(svg("line", { ...start, x2: child.x, y2: child.y - NODE.height / 2, class: kind }));
    }
    const dots = { x: at.x, y: at.y - 10, size: 16, room: 20 };
    parts.push(isCut ? label("⋮", dots) : drawNode(key, troop, at, key === frame.mark));
    return at;
  }

  const above = top === root ? 0 : 22;
  const { x } = place(top, 0) ?? { x: 0 };
  if (above) parts.push(label("⋮", { x, y: -NODE.height / 2 - 12, size: 16, room: 20 }));
  const [width, height] = [(columns - 1) * NODE.column + NODE.width + 6, bottom + NODE.height + 6 + above];
  paint(`tree${seat}`, [-NODE.width / 2 - 3, -NODE.height / 2 - 3 - above, width, height], parts);
}

/** @type {(key: string, troop: Troop, at: Position, isMarked: boolean) => Element} */
function drawNode(key, troop, { x, y }, isMarked) {
  const { width, height } = NODE;
  return svg(
    "g",
    { class: `node seat${troop.seat} ${isMarked ? "marked" : ""}`, "data-node": key },
    tooltip(troop),
    svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 7 }),
    label(`${troop.id}`, { x, y: y - 8, size: 17, room: width - 14, kind: "id" }),
    label(`${troop.at.x},${troop.at.y} · ${troop.life}`, { x, y: y + 9, size: 13, room: width - 4 }),
  );
}

const nextDeletion = () => frames.findIndex((frame, index) => index > undo.length && frame.deletion);
/** @type {ReturnType<typeof setTimeout> | undefined} */
let addressTimer;

/** @param {number} wanted A frame's index. */
function show(wanted) {
  const index = Math.max(0, Math.min(wanted, frames.length - 1));
  while (undo.length < index) undo.push(apply(frames[undo.length + 1]));
  undo.splice(index).reverse().forEach(apply);

  const frame = frames[index];
  slider.value = `${index}`;
  byId("heading").textContent = frame.heading;
  byId("sentence").textContent = frame.sentence;
  byId("case").textContent = frame.deletion;
  byId("previous").setAttribute("aria-disabled", `${index === 0}`);
  byId("next").setAttribute("aria-disabled", `${index === frames.length - 1}`);
  byId("deletion").setAttribute("aria-disabled", `${nextDeletion() < 0}`);
  drawBoard(frame);
  frame.roots.forEach((_, seat) => drawTree(frame, seat));
  // Browsers limit how often the address may change, and a key that is held down is faster than that.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${frame.event}`), 300);
}

const showAddress = () => show(frames.findLastIndex((frame) => frame.event <= Number(location.hash.slice(1))));

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => show(undo.length - 1),
  ArrowRight: () => show(undo.length + 1),
  Home: () => show(0),
  End: () => show(frames.length),
  d: () => show(Math.max(nextDeletion(), undo.length)),
};

byId("previous").onclick = KEYS.ArrowLeft;
byId("next").onclick = KEYS.ArrowRight;
byId("deletion").onclick = KEYS.d;
slider.oninput = () => show(slider.valueAsNumber);
addEventListener("keydown", (event) => {
  const act = KEYS[event.key === "D" ? "d" : event.key];
  if (!act || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  act();
});
addEventListener("hashchange", () => {
  showAddress();
  scrollTo(0, 0);
});
showAddress();

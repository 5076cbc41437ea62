// What is wrong with the layout of the screen on show, as a list of sentences.
globalThis.faultsOf = (() => {
  /** Boxes are rounded to whole pixels in some places and not in others. */
  const SLACK = 1.5;
  /** A name may be cut short, but must keep this much: about six letters. */
  const MIN_NAME_PX = 44;
  const MIN_TARGET_PX = 36;
  /** What is meant to scroll sideways. */
  const STRIPS = ".data-table, .tabs, .roster, .bracket-frame, .game-castles .board, textarea, pre";
  /** Pictures and fields place their own words, and line numbers scroll with their field. */
  const UNREAD = "svg, textarea, select, .cr-gutter";
  const CONTROLS = "button, a[href], select, summary, input:not([type=checkbox], [type=radio], [type=file]), .toggle, .segments > label";

  /** What has been read of the page during this look at it. */
  let known = new Map();
  function style(element) {
    if (!known.has(element)) {
      const { backgroundColor, clipPath, display, overflowX, position, textOverflow } = getComputedStyle(element);
      known.set(element, { backgroundColor, clipPath, display, overflowX, position, textOverflow });
    }
    return known.get(element);
  }
  const lineage = (element) => element ? [element, ...lineage(element.parentElement)] : [];
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !lineage(element).some((it) => style(it).clipPath === "inset(50%)");
  const holdsName = (element) => element.matches("bdi, :has(bdi)") || club.names.some((it) => element.textContent.includes(it));
  const floats = (element) => ["fixed", "sticky"].includes(style(element).position);

  /** The nearest class and the tag, which say where to look and are the same in every language. */
  function nameOf(element) {
    const classes = (it) => [...it.classList].slice(0, 2).map((name) => `.${name}`).join("");
    const outer = element.parentElement.closest("[class]");
    return `${outer ? classes(outer) : ""} ${classes(element) || element.localName}`.trim();
  }

  const intersection = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const [widthOf, heightOf] = [(box) => box.right - box.left, (box) => box.bottom - box.top];
  const sticksOut = (inner, outer) =>
    inner.left < outer.left - SLACK || inner.right > outer.right + SLACK ||
    inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;

  /** Each line of each text, without the room above and below its letters. */
  function* linesIn(root) {
    const [walker, range] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range()];
    while (walker.nextNode()) {
      const [node, element] = [walker.currentNode, walker.currentNode.parentElement];
      if (!node.data.trim() || element.closest(UNREAD) || !isShown(element)) continue;
      range.setStart(node, node.data.search(/\S/));
      range.setEnd(node, node.data.trimEnd().length);
      for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
        if (width > 1) yield { element, box: { left, right, top: top + height / 4, bottom: bottom - height / 4 } };
      }
    }
  }

  /** What is left of a line inside the boxes around it, and whether that is a fault. */
  function trim({ element, box: whole }) {
    let box = whole;
    // What has been put somewhere, such as a badge on a corner, may stick out.
    let isPlaced = false;
    for (const outer of lineage(element).slice(0, -2)) {
      const { overflowX, textOverflow, display, backgroundColor, position } = style(outer);
      if (["inline", "contents"].includes(display)) continue;
      const edge = outer.getBoundingClientRect();
      if (sticksOut(box, edge)) {
        if (overflowX !== "visible") box = intersection(box, edge);
        if (["auto", "scroll"].includes(overflowX)) return { box };
        if (textOverflow === "ellipsis" && holdsName(outer)) {
          if (widthOf(edge) < MIN_NAME_PX) return { box, fault: "is cut down to nothing" };
        } else if (overflowX !== "visible") return { box, fault: "is clipped" };
        else if (!isPlaced && (backgroundColor !== "rgba(0, 0, 0, 0)" || outer.matches("button, th, td"))) {
          return { box, fault: `runs out of ${nameOf(outer)}` };
        }
      }
      if (position === "fixed") break;
      isPlaced ||= position === "absolute";
    }
    return { box };
  }

  function* textFaults(root) {
    const seen = [];
    for (const line of linesIn(root)) {
      const [{ element }, { box, fault }] = [line, trim(line)];
      if (fault) yield `${nameOf(element)} ${fault}`;
      if (widthOf(box) <= 0 || heightOf(box) <= 0) continue;
      const [layer, cell] = [lineage(element).find(floats), element.closest("th, td")];
      for (const other of seen.filter((it) => it.layer === layer && it.element !== element)) {
        const shared = intersection(box, other.box);
        // Words in two cells need a gap, or they read as one.
        const allowed = cell && other.cell && cell !== other.cell ? -3 : SLACK;
        if (heightOf(shared) > 0 && widthOf(shared) > allowed) yield `${nameOf(element)} runs into ${nameOf(other.element)}`;
      }
      seen.push({ element, box, layer, cell });
    }
    for (const clock of root.querySelectorAll(".clock, .countdown")) {
      const boxes = [...linesIn(clock)].map(({ box }) => box);
      if (boxes.some((box) => box.top > boxes[0].bottom)) yield `${nameOf(clock)} wraps`;
    }
  }

  function* overflows(root) {
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) yield "the page scrolls sideways";
    for (const element of root.querySelectorAll(`:not(svg *, ${STRIPS})`)) {
      const scrolls = element.scrollWidth > element.clientWidth + SLACK && ["auto", "scroll"].includes(style(element).overflowX);
      if (scrolls) yield `${nameOf(element)} scrolls sideways`;
    }
  }

  function* hiddenControls(selectors) {
    const viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    for (const selector of selectors) {
      const [control] = probe.all(selector);
      const box = control.getBoundingClientRect();
      if (sticksOut(box, viewport)) {
        yield `${selector} is off the screen`;
        continue;
      }
      const hits = [0.2, 0.5, 0.8].map((at) => document.elementFromPoint(box.x + box.width / 2, box.y + box.height * at));
      const cover = hits.find((it) => !control.contains(it));
      if (cover) yield `${selector} is covered by ${nameOf(cover)}`;
    }
  }

  /** The shell's bars lie over no part of a board. */
  function* coveredBoard() {
    for (const board of probe.all(".stage")) {
      for (const bar of probe.all(".transport, .calls-item")) {
        const shared = intersection(board.getBoundingClientRect(), bar.getBoundingClientRect());
        if (widthOf(shared) > 0 && heightOf(shared) > 0) yield `${nameOf(bar)} covers the board`;
      }
    }
  }

  /** A link in a sentence is as tall as its line, and a picture can be zoomed. */
  function* smallTargets(root) {
    if (!matchMedia("(pointer: coarse)").matches) return;
    for (const control of root.querySelectorAll(CONTROLS)) {
      const { width, height } = control.getBoundingClientRect();
      if (Math.min(width, height) >= MIN_TARGET_PX - 0.5 || control.closest("svg") || !isShown(control)) continue;
      if (style(control).display !== "inline") yield `${nameOf(control)} is too small for a finger`;
    }
  }

  return ({ main }) => {
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    known = new Map();
    scrollTo(0, 0);
    const kinds = [overflows(root), textFaults(root), hiddenControls(main), coveredBoard(), smallTargets(root)];
    return [...new Set(kinds.flatMap((faults) => [...faults]))];
  };
})();

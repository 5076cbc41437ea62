// All that a game's view may import, as `warren/kit.js`.

export { language } from "./core/text.js";
export { publish, publishButton } from "./gallery/publish.js";
export { fetchMatch } from "./match/feed.js";
export { reportBlob, showDrawings } from "./match/reports.js";
export { clocksOption, clocksSummary } from "./parts/clocks-option.js";
export { goToTable } from "./parts/go-to-table.js";
export { mayEnter } from "./parts/login.js";
export { namesOf } from "./parts/names.js";
export { shareLink } from "./parts/share.js";
export * from "./ui/index.js";

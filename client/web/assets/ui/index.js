// The parts that screens and games are built from.

export { recall, remember } from "../core/storage.js";
export { explain, hasText, Refused, t } from "../core/text.js";
export * from "./clock.js";
export * from "./controls.js";
export * from "./dialogs.js";
export * from "./dice.js";
export * from "./dom.js";
export * from "./files.js";
export * from "./group.js";
export * from "./hints.js";
export * from "./icons.js";
export * from "./motion.js";
export * from "./panzoom.js";
export * from "./prose.js";
export * from "./seats.js";
export { playSound } from "./sound.js";
export * from "./toasts.js";

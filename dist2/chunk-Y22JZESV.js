import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/output/style.ts
init_always_loaded();
var mark = `\u{F0000}${Math.random().toString(36).slice(2)}`;
var marks = new RegExp(`${mark}:(\\d+);`, "gu");
var controls = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
function paint(on, off) {
  return (text) => `${mark}:${on};${text}${mark}:${off};`;
}
var bold = paint(1, 22);
var dim = paint(2, 22);
var red = paint(31, 39);
var green = paint(32, 39);
var yellow = paint(33, 39);
var cyan = paint(36, 39);
function widthOf(text) {
  return [...text.replace(marks, "")].length;
}
function neutralise(text) {
  return text.replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
function forTerminal(text, colour) {
  return neutralise(text.replaceAll("\r\n", "\n")).replace(marks, colour ? "\x1B[$1m" : "");
}

export {
  bold,
  dim,
  red,
  green,
  yellow,
  cyan,
  widthOf,
  neutralise,
  forTerminal
};

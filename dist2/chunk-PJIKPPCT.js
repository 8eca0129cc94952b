import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded,
  init_json,
  isFields
} from "./chunk-HGA3LSQY.js";

// packages/contract/src/loose.ts
init_always_loaded();
init_json();
function textIn(value) {
  return typeof value === "string" && value !== "" ? value : void 0;
}
function flagIn(value) {
  return typeof value === "boolean" ? value : void 0;
}
function fieldsIn(value) {
  return isFields(value) ? value : void 0;
}
function listIn(value) {
  return Array.isArray(value) ? value : [];
}
function textsIn(value) {
  return Array.isArray(value) ? value.filter((item) => typeof item === "string") : [];
}
function jsonIn(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

export {
  textIn,
  flagIn,
  fieldsIn,
  listIn,
  textsIn,
  jsonIn
};

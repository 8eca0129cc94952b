import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  encodeJson,
  mergeJson,
  parseJson
} from "./chunk-TZZ3MUVB.js";
import "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import "./chunk-HGA3LSQY.js";
export {
  encodeJson,
  mergeJson,
  parseJson
};

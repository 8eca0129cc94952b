import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  decodeSource,
  load,
  readSourceText,
  refuseErrors
} from "./chunk-A3IY7BLL.js";
import "./chunk-ELLUVDVO.js";
import "./chunk-HGA3LSQY.js";
export {
  decodeSource,
  load,
  readSourceText,
  refuseErrors
};

import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  CopyChange,
  hashOfCopy,
  rescue
} from "./chunk-NALNS7SD.js";
import "./chunk-SWDUBROD.js";
import "./chunk-5QLBZWZH.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-KZCALBPU.js";
import "./chunk-HGA3LSQY.js";
export {
  CopyChange,
  hashOfCopy,
  rescue
};

import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  keepConsole,
  ui
} from "./chunk-6AE6QV3W.js";
import "./chunk-QABLVAQ3.js";
import "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import "./chunk-Y22JZESV.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-HGA3LSQY.js";
export {
  keepConsole,
  ui
};

import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  logs,
  renderLogEntry
} from "./chunk-ALZI7H7R.js";
import "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import "./chunk-QZRRJPFN.js";
import "./chunk-GEWAQ7MX.js";
import "./chunk-Y22JZESV.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-FJEJGZF7.js";
import "./chunk-HGA3LSQY.js";
export {
  logs,
  renderLogEntry
};

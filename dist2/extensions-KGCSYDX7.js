import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  disable,
  enable,
  list,
  pluginReload,
  remove,
  status
} from "./chunk-PN5L3VZT.js";
import "./chunk-WJMV3YKN.js";
import "./chunk-MLJKAES3.js";
import "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import "./chunk-AHRKO4BN.js";
import "./chunk-GEWAQ7MX.js";
import "./chunk-Y22JZESV.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-WCRWBYFM.js";
import "./chunk-SWDUBROD.js";
import "./chunk-5QLBZWZH.js";
import "./chunk-UUUALLCC.js";
import "./chunk-MMKNDDWK.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-FJEJGZF7.js";
import "./chunk-MRAPPLXC.js";
import "./chunk-KZCALBPU.js";
import "./chunk-HGA3LSQY.js";
export {
  disable,
  enable,
  list,
  pluginReload,
  remove,
  status
};

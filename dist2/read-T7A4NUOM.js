import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  formatsIn,
  idsOf,
  packageOf,
  readHeld,
  readPackage,
  reportNoManifest,
  requirePackage
} from "./chunk-47Q5HWCG.js";
import "./chunk-RL6QTBVG.js";
import "./chunk-RJU7OL2G.js";
import "./chunk-YJWW2CYC.js";
import "./chunk-X2HMPFSE.js";
import "./chunk-H6ZAPCLR.js";
import "./chunk-NEQZZUQD.js";
import "./chunk-E7FZES5X.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-FJEJGZF7.js";
import "./chunk-MRAPPLXC.js";
import "./chunk-HBCHE74Q.js";
import "./chunk-DYG6X5AY.js";
import "./chunk-B46XDYIF.js";
import "./chunk-W3Y4HMI6.js";
import "./chunk-VO4YPQCZ.js";
import "./chunk-PJIKPPCT.js";
import "./chunk-A3IY7BLL.js";
import "./chunk-TZZ3MUVB.js";
import "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import "./chunk-HGA3LSQY.js";
export {
  formatsIn,
  idsOf,
  packageOf,
  readHeld,
  readPackage,
  reportNoManifest,
  requirePackage
};

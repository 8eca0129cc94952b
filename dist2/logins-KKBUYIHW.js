import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  loginCommand,
  loginsNeeded,
  projectLogin
} from "./chunk-67LI74ZD.js";
import "./chunk-4SHSAWAK.js";
import "./chunk-LGUZY4R6.js";
import "./chunk-RJF5N3DJ.js";
import "./chunk-X2HMPFSE.js";
import "./chunk-H6ZAPCLR.js";
import "./chunk-NEQZZUQD.js";
import "./chunk-E7FZES5X.js";
import "./chunk-MMKNDDWK.js";
import "./chunk-3I6WJIL2.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-FJEJGZF7.js";
import "./chunk-MRAPPLXC.js";
import "./chunk-DYG6X5AY.js";
import "./chunk-BFVSRII4.js";
import "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import "./chunk-PJIKPPCT.js";
import "./chunk-A3IY7BLL.js";
import "./chunk-TZZ3MUVB.js";
import "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import "./chunk-HGA3LSQY.js";
export {
  loginCommand,
  loginsNeeded,
  projectLogin
};

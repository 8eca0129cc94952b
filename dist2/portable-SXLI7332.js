import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  exampleInput,
  listedSchema
} from "./chunk-ZNOFCPMF.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-HGA3LSQY.js";
export {
  exampleInput,
  listedSchema
};

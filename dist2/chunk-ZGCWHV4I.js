import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/host/src/routes/table.ts
init_always_loaded();
var VARIABLES_HEADER = "tenon-variables";

export {
  VARIABLES_HEADER
};

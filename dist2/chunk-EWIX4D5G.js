import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/contract/src/content.ts
init_always_loaded();
function textOf(result) {
  return result.content.flatMap((block) => block.type === "text" ? [block.text] : []).join("\n");
}

export {
  textOf
};

import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  u
} from "./chunk-QDRFRE5F.js";
import {
  usageError
} from "./chunk-QZRRJPFN.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/completion.ts
init_always_loaded();
var shells = ["bash", "zsh", "fish", "powershell"];
var completion = async ([shell = ""]) => {
  if (!shells.includes(shell))
    throw usageError(`There are no completions for "${shell}".`, `Give one of ${shells.join(", ")}.`);
  u.setup("tenon", "tenon", shell);
  return void 0;
};
export {
  completion
};

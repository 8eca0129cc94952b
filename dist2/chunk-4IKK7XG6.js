import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  typedValue
} from "./chunk-VO4YPQCZ.js";
import {
  fs,
  init_always_loaded,
  init_node,
  path
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/context/setting.ts
init_always_loaded();
init_node();
function settingFrom(setting, text, base = "") {
  const { type } = setting;
  if (type !== "directory" && type !== "file") return typedValue(setting, text);
  const homedir = () => process.getBuiltinModule("node:os").homedir();
  const found = path.resolve(base, text.trim().replace(/^~(?=$|[\\/])/, homedir));
  if (text === setting.default) return found;
  return fs.existsSync(found) && fs.statSync(found).isDirectory() === (type === "directory") ? found : void 0;
}

export {
  settingFrom
};

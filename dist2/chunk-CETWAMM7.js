import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Folder
} from "./chunk-47Q5HWCG.js";
import {
  formatNamed
} from "./chunk-RL6QTBVG.js";
import {
  ARGUMENTS,
  bodyFor,
  ruleText,
  withNotes
} from "./chunk-X2HMPFSE.js";
import {
  componentsOf
} from "./chunk-H6ZAPCLR.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/formats/src/components/served.ts
init_always_loaded();
var inOneForm = /* @__PURE__ */ new WeakMap();
function servedOf(pkg, kind) {
  const adopt = formatNamed(pkg.format).asProject?.adopt;
  const components = inOneForm.get(pkg) ?? pkg.components.map((each) => adopt && each.kind !== "skill" ? adopt(each, Folder.open(pkg.root)) : each);
  inOneForm.set(pkg, components);
  return componentsOf({ components }, kind);
}
function commandText(command, root, typed) {
  const pieces = bodyFor(command, { args: ARGUMENTS, root }).body.split(/\$ARGUMENTS(?![[\w])/);
  return withNotes(pieces.join(typed), [pieces.length === 1 && typed !== "" && `Arguments: ${typed}`]).trim();
}
function instructionsOf(pkg, withRules = true) {
  const rules = (withRules ? servedOf(pkg, "rule") : []).map((rule) => ruleText(rule, { root: pkg.root }));
  return [pkg.declared?.instructions ?? "", ...rules].map((text) => text.trim()).filter(Boolean);
}

export {
  servedOf,
  commandText,
  instructionsOf
};

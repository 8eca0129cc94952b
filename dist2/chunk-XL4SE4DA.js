import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/context/caller.ts
init_always_loaded();
function ownerOf(caller) {
  return caller && `${caller.claims.iss} ${caller.subject}`;
}
function lackOfScopes(tool, needed, caller) {
  const missing = (caller && needed?.filter((scope) => !caller.scopes.includes(scope))) ?? [];
  if (missing.length === 0) return void 0;
  return `The tool "${tool}" needs the scope${missing.length > 1 ? "s" : ""} ${missing.join(", ")}, which the caller's token does not grant.`;
}

// packages/runtime/src/definition.ts
init_always_loaded();
function memberOf(members, name) {
  return members && Object.hasOwn(members, name) ? members[name] : void 0;
}
function isTemplate(resource) {
  return resource.uri.includes("{");
}
function settingsOf({ settings = {} }) {
  const described = Object.entries(settings).map(([name, setting]) => [
    name,
    { ...setting, type: setting.type === "string" ? void 0 : setting.type, default: setting.default?.toString() }
  ]);
  return Object.fromEntries(described);
}

export {
  ownerOf,
  lackOfScopes,
  memberOf,
  isTemplate,
  settingsOf
};

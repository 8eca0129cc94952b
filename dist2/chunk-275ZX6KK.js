import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  logRedactor
} from "./chunk-4SHSAWAK.js";
import {
  init_always_loaded,
  init_variables,
  settingValue
} from "./chunk-HGA3LSQY.js";

// packages/host/src/core/setting-list.ts
init_always_loaded();
init_variables();
function listSettings(settings, sources) {
  return Object.entries(settings).map(([name, setting]) => {
    const { value, origin } = settingValue(name, setting, sources) ?? {};
    const isShown = value !== void 0 && (origin === "default" || isPlain(name, setting, value));
    return { name, ...setting, origin, value: isShown ? value : void 0 };
  });
}
function isPlain(name, { secret, type, choices }, value) {
  if (secret || type || choices) return !secret;
  const line = `${name}=${value}`;
  return !/(?:^|_)(?:key|auth|pat|pass|pwd|cookie)(?:_|$)/i.test(name) && logRedactor([])(line) === line;
}

export {
  listSettings
};

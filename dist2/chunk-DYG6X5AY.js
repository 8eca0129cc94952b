import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  fieldsIn,
  textIn
} from "./chunk-PJIKPPCT.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/contract/src/description.ts
init_always_loaded();
var SETTING_TYPES = ["number", "boolean", "directory", "file"];
function emptyDescription(identity) {
  return {
    ...identity,
    provides: [],
    permissions: [],
    settings: {},
    tools: [],
    resources: [],
    resourceTemplates: [],
    prompts: [],
    hooks: [],
    eventHooks: [],
    servers: [],
    commandGroups: [],
    watchSourceKinds: []
  };
}
function viewAddress(extension, path) {
  return `ui://${extension}/${path.split("/").map(encodeURIComponent).join("/")}`;
}
function viewAddressOf({ _meta }) {
  return textIn(fieldsIn(_meta?.ui)?.resourceUri ?? _meta?.["ui/resourceUri"]);
}
function viewFile(address) {
  return `lib/views/${address.slice("ui://".length).replace(/[^\w.]/g, (sign) => `-${sign.charCodeAt(0).toString(16)}`)}.json`;
}
function harmlessTool(tools) {
  const mayDestroy = ({ name, destructive }) => destructive ?? /delete|remove|drop|destroy|clear|reset|purge|wipe|erase|kill/i.test(name);
  return tools.find((tool) => tool.readOnly && !tool.destructive) ?? tools.find((tool) => !mayDestroy(tool));
}

export {
  SETTING_TYPES,
  emptyDescription,
  viewAddress,
  viewAddressOf,
  viewFile,
  harmlessTool
};

"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  prepare: () => prepare,
  preparedFiles: () => preparedFiles
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_LBAOA6DX = require("./chunk-LBAOA6DX.cjs");
var import_chunk_DYG6X5AY = require("./chunk-DYG6X5AY.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var PREPARED_FILE = "lib/prepared.json";
function preparedFiles(description) {
  return { [PREPARED_FILE]: JSON.stringify(prepare(description)) };
}
function prepare(description) {
  const { name, version, title, icons, homepage, instructions, settings, changingLists = [] } = description;
  const listTools = (era) => JSON.stringify(description.tools.map((tool) => (0, import_chunk_LBAOA6DX.listedTool)(tool, era)));
  const tools = listTools("modern");
  const legacyTools = listTools("legacy");
  const views = description.tools.flatMap(({ view }) => view ? (0, import_chunk_DYG6X5AY.viewAddress)(name, view) : []);
  return {
    greeting: {
      serverInfo: { name, version, title, description: description.description, icons, websiteUrl: homepage },
      capabilities: capabilitiesOf(description),
      instructions
    },
    settings,
    views: views.length > 0 ? Object.fromEntries(views.map((uri) => [uri, (0, import_chunk_DYG6X5AY.viewFile)(uri)])) : void 0,
    changingLists,
    lists: {
      tools,
      prompts: JSON.stringify(description.prompts),
      resources: JSON.stringify(description.resources),
      resourceTemplates: JSON.stringify(description.resourceTemplates)
    },
    legacyTools: legacyTools === tools ? void 0 : legacyTools,
    scopes: byTool(description, ({ scopes }) => scopes),
    tasks: byTool(description, ({ task }) => task)
  };
}
function byTool({ tools }, of) {
  const entries = tools.filter(of).map((tool) => [tool.name, of(tool)]);
  return entries.length > 0 ? Object.fromEntries(entries) : void 0;
}
function capabilitiesOf({ tools, prompts, resources, resourceTemplates, changingLists = [] }) {
  const notices = (list) => changingLists.includes(list) ? { listChanged: true } : {};
  return {
    tools: notices("tools"),
    logging: {},
    ...tools.some(({ view }) => view) && { extensions: { "io.modelcontextprotocol/ui": {} } },
    ...prompts.length > 0 && { prompts: notices("prompts") },
    ...resources.length + resourceTemplates.length > 0 && { resources: { subscribe: true, ...notices("resources") } },
    ...prompts.length + resourceTemplates.length > 0 && { completions: {} }
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  prepare,
  preparedFiles
});

import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  listedTool
} from "./chunk-LBAOA6DX.js";
import {
  viewAddress,
  viewFile
} from "./chunk-DYG6X5AY.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/runtime/src/mcp/prepared.ts
init_always_loaded();
var PREPARED_FILE = "lib/prepared.json";
function preparedFiles(description) {
  return { [PREPARED_FILE]: JSON.stringify(prepare(description)) };
}
function prepare(description) {
  const { name, version, title, icons, homepage, instructions, settings, changingLists = [] } = description;
  const listTools = (era) => JSON.stringify(description.tools.map((tool) => listedTool(tool, era)));
  const tools = listTools("modern");
  const legacyTools = listTools("legacy");
  const views = description.tools.flatMap(({ view }) => view ? viewAddress(name, view) : []);
  return {
    greeting: {
      serverInfo: { name, version, title, description: description.description, icons, websiteUrl: homepage },
      capabilities: capabilitiesOf(description),
      instructions
    },
    settings,
    views: views.length > 0 ? Object.fromEntries(views.map((uri) => [uri, viewFile(uri)])) : void 0,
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

export {
  preparedFiles,
  prepare
};

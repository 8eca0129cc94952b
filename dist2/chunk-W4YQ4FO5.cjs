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
  reviewOf: () => reviewOf,
  runsOf: () => runsOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_DGX2JEE5 = require("./chunk-DGX2JEE5.cjs");
var import_chunk_47Q5HWCG = require("./chunk-47Q5HWCG.cjs");
var import_chunk_RL6QTBVG = require("./chunk-RL6QTBVG.cjs");
var import_chunk_H6ZAPCLR = require("./chunk-H6ZAPCLR.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_variables)();
function reviewOf(pkg, hash, tier, whyInert) {
  return {
    name: pkg.name,
    version: pkg.version ?? "",
    description: pkg.description,
    format: pkg.format,
    generation_hash: hash,
    path: pkg.root,
    ...runsOf(pkg, whyInert),
    tools: pkg.declared?.tools.map(({ name, description, readOnly, destructive }) => ({
      name,
      description,
      read_only: Boolean(readOnly),
      destructive: Boolean(destructive)
    })),
    undeclared_servers: (0, import_chunk_DGX2JEE5.undeclaredServers)(pkg),
    model_text: (0, import_chunk_DGX2JEE5.modelTextOf)(pkg),
    skills: (0, import_chunk_H6ZAPCLR.componentsOf)(pkg, "skill").map(({ name }) => name),
    components: pkg.components.map(({ kind, name, path }) => ({ kind, name, path, served: true })),
    unread: pkg.unread,
    settings: Object.entries(pkg.settings).map(([name, { description, secret, required }]) => ({
      name,
      description,
      secret: Boolean(secret),
      required: Boolean(required)
    })),
    variables: (0, import_chunk_HGA3LSQY.declaredVariables)(pkg),
    ...import_chunk_RL6QTBVG.wing.review(pkg, tier === "marketplace"),
    issues: (0, import_chunk_47Q5HWCG.readPackage)(pkg.root, { format: pkg.format }).issues
  };
}
function runsOf(pkg, whyInert) {
  return {
    servers: pkg.servers.map((server) => ({
      name: server.name,
      transport: server.transport,
      runs: server.transport === "stdio" ? commandText(server) : server.url
    })),
    hooks: pkg.hooks.map((hook) => ({
      name: hook.name,
      event: (0, import_chunk_H6ZAPCLR.eventsOf)(hook).join(", "),
      matcher: matcherOf(hook),
      runs: actionOf(hook),
      inert: whyInert?.(hook)
    }))
  };
}
function matcherOf(hook) {
  if (!("matcher" in hook)) return void 0;
  return typeof hook.matcher === "string" ? hook.matcher : JSON.stringify(hook.matcher);
}
function actionOf(hook) {
  return hook.kind === "mcp" ? `the tool ${hook.tool} of the server ${hook.server}` : commandText(hook.run);
}
function commandText({ command, args, env = {} }) {
  const word = (text) => /^[\w=./${}-]+$/.test(text) ? text : (0, import_chunk_FJEJGZF7.shellWord)(text, "posix");
  const assignments = Object.entries(env).map(([name, value]) => `${word(name)}=${word(value)}`);
  return [...assignments, ...[command, ...args].map(word)].join(" ");
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  reviewOf,
  runsOf
});

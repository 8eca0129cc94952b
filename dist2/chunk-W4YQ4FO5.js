import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  modelTextOf,
  undeclaredServers
} from "./chunk-DGX2JEE5.js";
import {
  readPackage
} from "./chunk-47Q5HWCG.js";
import {
  wing
} from "./chunk-RL6QTBVG.js";
import {
  componentsOf,
  eventsOf
} from "./chunk-H6ZAPCLR.js";
import {
  shellWord
} from "./chunk-FJEJGZF7.js";
import {
  declaredVariables,
  init_always_loaded,
  init_variables
} from "./chunk-HGA3LSQY.js";

// packages/host/src/sources/install/review.ts
init_always_loaded();
init_variables();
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
    undeclared_servers: undeclaredServers(pkg),
    model_text: modelTextOf(pkg),
    skills: componentsOf(pkg, "skill").map(({ name }) => name),
    components: pkg.components.map(({ kind, name, path }) => ({ kind, name, path, served: true })),
    unread: pkg.unread,
    settings: Object.entries(pkg.settings).map(([name, { description, secret, required }]) => ({
      name,
      description,
      secret: Boolean(secret),
      required: Boolean(required)
    })),
    variables: declaredVariables(pkg),
    ...wing.review(pkg, tier === "marketplace"),
    issues: readPackage(pkg.root, { format: pkg.format }).issues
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
      event: eventsOf(hook).join(", "),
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
  const word = (text) => /^[\w=./${}-]+$/.test(text) ? text : shellWord(text, "posix");
  const assignments = Object.entries(env).map(([name, value]) => `${word(name)}=${word(value)}`);
  return [...assignments, ...[command, ...args].map(word)].join(" ");
}

export {
  reviewOf,
  runsOf
};

import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  openDaemon
} from "./chunk-NBNH5XBX.js";
import "./chunk-GSEGUC22.js";
import {
  listing
} from "./chunk-GEWAQ7MX.js";
import {
  bold,
  green
} from "./chunk-Y22JZESV.js";
import "./chunk-CIM3KGCD.js";
import "./chunk-ZGCWHV4I.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-FJEJGZF7.js";
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/cli/src/verbs/compozy/resources.ts
init_always_loaded();
var resourceList = async (_, flags) => {
  const daemon = await openDaemon(flags);
  const query = { kind: flags.kind };
  const { resources } = await daemon.request("GET /api/resources", { query });
  const rows = resources.map(({ kind, name, extension, origin, profile, event }) => {
    return [kind, bold(name) + (event ? ` on ${event}` : ""), extension, `${origin} ${profile ?? ""}`];
  });
  const none = flags.kind ? `Nothing of the kind "${flags.kind}" is live here.` : "Nothing is live here.";
  return { data: resources, human: listing(["KIND", "NAME", "EXTENSION", "FROM"], rows) || none };
};
var bundleList = async (_, flags) => {
  const { profiles } = await (await openDaemon(flags)).request("GET /api/bundles");
  const rows = profiles.map((it) => {
    return [it.extension, it.bundle, bold(it.profile), it.active ? green("active") : "inactive", contentsOf(it)];
  });
  const human = listing(["EXTENSION", "BUNDLE", "PROFILE", "STATE", "ADDS"], rows);
  return { data: profiles, human: human || "No extension here has a bundle." };
};
var bundleActivate = switchProfile("activate", "Activated");
var bundleDeactivate = switchProfile("deactivate", "Deactivated");
function switchProfile(action, done) {
  return async ([extension, bundle, profile], flags) => {
    const body = { extension, bundle, profile };
    const status = await (await openDaemon(flags)).request(`POST /api/bundles/${action}`, { body });
    return { data: status, human: `${done} ${status.bundle}/${status.profile}: ${contentsOf(status)}.` };
  };
}
function contentsOf({ agents, layouts }) {
  return [...agents.map((name) => `agent ${name}`), ...layouts.map((name) => `layout ${name}`)].join(", ") || "nothing";
}
export {
  bundleActivate,
  bundleDeactivate,
  bundleList,
  resourceList
};

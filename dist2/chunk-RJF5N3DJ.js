import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  StateFile
} from "./chunk-MMKNDDWK.js";
import {
  homePath,
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/host/src/sources/link/file.ts
init_always_loaded();
var LINKS_FORMAT = 1;
function linksFile(home) {
  return new StateFile(homePath(home, "links"), LINKS_FORMAT, { links: [] });
}
function linkIdentity({ workspace, origin_path }) {
  return JSON.stringify([workspace, origin_path]);
}
function readLinks(file) {
  const { links } = file.read();
  const isLink = (link) => [link?.name, link?.workspace, link?.origin_path].every((field) => typeof field === "string");
  if (Array.isArray(links) && links.every(isLink)) return links;
  throw file.damaged("each of its links needs a name, a workspace and an origin_path");
}
function linkedHashes(home) {
  return readLinks(linksFile(home)).flatMap((link) => link.generation_hash ?? []);
}

export {
  linksFile,
  linkIdentity,
  readLinks,
  linkedHashes
};

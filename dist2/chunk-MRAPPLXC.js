import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  init_always_loaded
} from "./chunk-HGA3LSQY.js";

// packages/contract/src/tool-id.ts
init_always_loaded();
var TOOL_ID_LENGTH = 64;
function idSegment(name) {
  return name.replaceAll("\u0130", "i").toLowerCase().replace(/[^a-z0-9]+/g, "_").replace(/^_|_$/g, "");
}
function toolId(extension, tool) {
  return `ext__${idSegment(extension)}__${idSegment(tool)}`;
}
function toolIdProblem(id, extension) {
  const owner = idSegment(extension);
  if (!/^[a-z]/.test(owner)) return `the extension's name "${extension}" must start with a letter from a to z`;
  const prefix = `ext__${owner}__`;
  if (!id.startsWith(prefix)) return `the id "${id}" must start with "${prefix}"`;
  const segments = id.slice(prefix.length).split("__");
  if (!segments.every((segment) => /^[a-z][a-z0-9]*(?:_[a-z0-9]+)*$/.test(segment))) {
    return `each part of the id "${id}" must start with a letter from a to z and hold only a-z, 0-9 and single "_"`;
  }
  if (id.length > TOOL_ID_LENGTH) return `the id "${id}" has ${id.length} characters; the limit is ${TOOL_ID_LENGTH}`;
  return void 0;
}

export {
  TOOL_ID_LENGTH,
  idSegment,
  toolId,
  toolIdProblem
};

import type { Verb } from "../../verb.ts";
import { commands, exec } from "./commands.ts";
import { memoryVerbs } from "./memory.ts";
import { modelVerbs } from "./models.ts";
import { bundleVerbs, resourceList } from "./resources.ts";
import { watchVerbs } from "./watch.ts";

export const compozyVerbs: Verb[] = [
  commands,
  exec,
  resourceList,
  ...bundleVerbs,
  ...memoryVerbs,
  ...modelVerbs,
  ...watchVerbs,
];

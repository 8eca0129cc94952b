import type { Verb } from "../../verb.ts";
import { daemonVerbs } from "./daemon.ts";
import { dev, reload } from "./dev.ts";
import { logs } from "./logs.ts";
import { disable, enable, list, remove, status } from "./manage.ts";
import { mcp } from "./mcp.ts";
import { secretsVerbs } from "./secrets.ts";
import { toolInvoke, toolList } from "./tool.ts";

export const instancesVerbs: Verb[] = [
  dev,
  reload,
  list,
  status,
  logs,
  enable,
  disable,
  remove,
  toolList,
  toolInvoke,
  ...secretsVerbs,
  mcp,
  ...daemonVerbs,
];

import { agentPlugins } from "./agent-plugins/target.ts";
import { compozy } from "./compozy/target.ts";
import type { Target } from "./format.ts";

/** In the order in which a folder that holds several formats is read. */
export const targets: Target[] = [compozy, agentPlugins];

import { agentPlugins } from "./agent-plugins/target.ts";
import { claude } from "./claude/target.ts";
import { codex } from "./codex/target.ts";
import { compozy } from "./compozy/target.ts";
import { cursor } from "./cursor/target.ts";
import type { Target } from "./format.ts";
import { gemini } from "./gemini/target.ts";
import { mcpb } from "./mcpb/target.ts";
import { muse } from "./muse/target.ts";
import { opencode } from "./opencode/target.ts";

/** In the order in which a folder that holds several formats is read. */
export const targets: Target[] = [compozy, agentPlugins, muse, claude, codex, gemini, cursor, opencode, mcpb];

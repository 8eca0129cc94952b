import { HOOK_NAMES } from "@tenon/contract/hooks";
import { toolId } from "@tenon/contract/tool-id";
import type { HookHost } from "../../hooks/event.ts";
import { claudeDialect } from "../claude/dialect.ts";
import { picoclawDialect } from "../picoclaw/dialect.ts";

/** tenon's own host sends the portable events as they are, and takes the outcome as it is. */
export const tenonDialect: HookHost = {
  id: "tenon",
  title: "tenon",
  target: "tenon",
  naming: { full: (extension, tool) => toolId(extension, tool) },
  hooks: {
    events: Object.fromEntries(HOOK_NAMES.map((name) => [name, name])),
    // An embedding agent's own tools, under Claude Code's names or PicoClaw's.
    shellTools: ["Bash", "exec"],
    fileTools: { ...claudeDialect.hooks.fileTools, ...picoclawDialect.hooks.fileTools },
    webTools: { ...claudeDialect.hooks.webTools, ...picoclawDialect.hooks.webTools },
    // A connected agent may. Where nobody can be asked, the host makes a denial of it.
    asks: true,
    read: (payload) => payload,
    // What happened in a connected agent has been read in that agent's dialect.
    eventsIn: ({ events }) => (Array.isArray(events) ? events : undefined),
    reply: (_name, outcome, _payload, error) => ({ ...outcome, error }),
  },
};

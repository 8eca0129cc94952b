import { HOOK_NAMES } from "@tenon/contract/hooks";
import { toolId } from "@tenon/contract/tool-id";
import type { HookHost } from "../../hooks/event.ts";

/** tenon's own host sends the portable events as they are, and takes the outcome as it is. */
export const tenonDialect: HookHost = {
  id: "tenon",
  title: "tenon",
  target: "tenon",
  naming: { full: (extension, tool) => toolId(extension, tool) },
  hooks: {
    events: Object.fromEntries(HOOK_NAMES.map((name) => [name, name])),
    // An embedding agent's own tool, under Claude Code's name or PicoClaw's.
    shellTools: ["Bash", "exec"],
    read: (payload) => payload,
    reply: (_name, outcome, _payload, error) => ({ ...outcome, error }),
  },
};

import { commonEvents, readCommon, replyCommon } from "../../hooks/common-dialect.ts";
import type { HookHost } from "../../hooks/event.ts";
import { underscored } from "../../kit/agent-host.ts";

/** The id of the extension's own server. It is short because it goes into every tool's name. */
export const MUSE_SERVER = "main";

export const museDialect: HookHost = {
  id: "muse",
  title: "Muse Code",
  target: "muse",
  naming: {
    full: (extension, tool, server = MUSE_SERVER) => underscored(`mcp__plugin_${extension}_${server}__${tool}`),
  },
  hooks: { events: commonEvents, shellTools: ["Bash", "bash", "shell"], read: readCommon, reply: replyCommon },
};

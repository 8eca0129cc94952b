import type { ExtensionStatus } from "@tenon/contract/status";
import { daemonFor, type ScopeFlags, scopeOptions } from "../../daemon.ts";
import { renderStatusList } from "../../output/status.ts";
import type { Verb } from "../../verb.ts";

export const pluginReload: Verb<ScopeFlags> = {
  name: "plugin reload",
  summary: "End a plugin's processes, then read and start it afresh",
  arguments: { "[id]": "The plugin (default: all of them)" },
  options: scopeOptions,
  examples: ["tenon plugin reload", "tenon plugin reload notes"],
  async run([name], flags) {
    const daemon = await daemonFor(flags);
    const { extensions } = await daemon.request<{ extensions: ExtensionStatus[] }>("POST", "/api/plugins/reload", {
      body: { name },
    });
    const human =
      extensions.length > 0 ? renderStatusList(extensions) : "No plugins were found. Put one in <TENON_HOME>/plugins.";
    return { data: extensions, human, failed: name !== undefined && extensions[0]?.plugin_state === "failed" };
  },
};

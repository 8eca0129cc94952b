import { daemonFor, type ScopeFlags, scopeOptions } from "../../daemon.ts";
import type { Verb } from "../../verb.ts";

const ui: Verb<ScopeFlags & { open: boolean }> = {
  name: "ui",
  summary: "See and try the workspace's extensions in the browser",
  options: { "--no-open": "Print the link without opening a browser", ...scopeOptions },
  examples: ["tenon ui", "tenon ui --no-open --json"],
  async run(_, { open, ...scope }) {
    const { openConsole } = await import("./open.ts");
    return openConsole(await daemonFor(scope), { open });
  },
};

export const consoleVerbs: Verb[] = [ui];

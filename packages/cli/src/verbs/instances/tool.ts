import type { HostedTool } from "@tenon/contract/status";
import { daemonFor, type ScopeFlags, scopeOptions } from "../../daemon.ts";
import { type InputFlags, inputFrom, inputOptions } from "../../input.ts";
import type { CallerFlags } from "../../invoke.ts";
import { table } from "../../output/human.ts";
import { dim } from "../../output/style.ts";
import type { Verb } from "../../verb.ts";

const agentOption = { "--agent <name>": "Use only what this agent is allowed" };

export const toolList: Verb<ScopeFlags & CallerFlags> = {
  name: "tool list",
  summary: "List the tools of the active extensions",
  options: { ...agentOption, ...scopeOptions },
  examples: ["tenon tool list", "tenon tool list --json"],
  async run(_, flags) {
    const query = { agent: flags.agent };
    const { tools } = await (await daemonFor(flags)).request<{ tools: HostedTool[] }>("GET", "/api/tools", { query });
    const rows = tools.map(({ id, readOnly, description = "" }) => [
      id,
      dim(readOnly ? "read-only" : ""),
      description.split("\n")[0] ?? "",
    ]);
    return {
      data: tools,
      human: table(rows) || "No tools here. See `tenon list` for the extensions and their states.",
    };
  },
};

export const toolInvoke: Verb<ScopeFlags & CallerFlags & InputFlags> = {
  name: "tool invoke",
  summary: "Call a tool of an active extension",
  arguments: { "<id>": "As `tenon tool list` shows it: ext__<extension>__<tool>" },
  options: {
    ...inputOptions,
    ...agentOption,
    "--session <id>": "The session that the call belongs to",
    ...scopeOptions,
  },
  examples: [`tenon tool invoke ext__hello__search --input '{"query":"compozy"}'`],
  async run([id = ""], flags, terminal) {
    const input = await inputFrom(flags);
    const { invokeTool } = await import("../../invoke.ts");
    return invokeTool(await daemonFor(flags), id, input, flags, terminal);
  },
};

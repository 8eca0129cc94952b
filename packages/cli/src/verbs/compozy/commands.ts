import { TenonError } from "@tenon/contract/error";
import type { CommandList, ExtensionCommand } from "@tenon/host/compozy/commands";
import type { Daemon } from "@tenon/host/remote/daemon";
import { daemonFor, type ScopeFlags, scopeOptions, workspaceOption } from "../../daemon.ts";
import { inputFrom } from "../../input.ts";
import type { CallerFlags } from "../../invoke.ts";
import { table } from "../../output/human.ts";
import { bold, dim } from "../../output/style.ts";
import { usageError, type Verb } from "../../verb.ts";
import { describeFlag, inputOfFlags } from "./command-flags.ts";

export const commands: Verb<ScopeFlags> = {
  name: "commands",
  summary: "List the commands that extensions offer, with their flags",
  arguments: { "[name]": "Only this extension's" },
  options: scopeOptions,
  examples: ["tenon commands", "tenon commands notes"],
  async run([name], flags) {
    const { commands, groups } = await commandsIn(await daemonFor(flags), name);
    const blocks = commands.flatMap((command, index) => {
      const { extension, verb } = command;
      const group = groups.find((it) => it.extension === extension && verb.startsWith(`${it.path}/`));
      const previous = commands[index - 1];
      const opensGroup = group && !(previous?.extension === extension && previous.verb.startsWith(`${group.path}/`));
      return [...(opensGroup ? [dim(`${extension} ${group.path}/  ${group.summary}`)] : []), renderCommand(command)];
    });
    return { data: commands, human: blocks.join("\n\n") || "There are no commands here. Give a tool a `command`." };
  },
};

// Its own flags are only those that Compozy reserves, so that none can hide one of a command's.
export const exec: Verb<CallerFlags & { workspace?: string; cmd?: string; input?: string }> = {
  name: "exec",
  summary: "Run an extension's command; `tenon commands` shows its flags",
  arguments: { "<name>": "The extension" },
  options: {
    "--cmd <verb>": "The command, such as add or list/recent",
    "--input <json>": "The whole input, in place of the command's flags",
    "--agent <name>": "Call as this agent",
    "--session <id>": "The session that the call belongs to",
    ...workspaceOption,
  },
  passUnknownOptions: true,
  examples: ['tenon exec notes --cmd add --text "ship the beta" --tag release --tag beta'],
  async run([name = "", ...args], flags, terminal) {
    if (name.startsWith("-"))
      throw usageError("The extension's name comes first.", "Write `tenon exec <name> --cmd <verb>`.");
    if (flags.input !== undefined && args.length > 0) {
      throw usageError("--input and the command's own flags exclude each other.", "Give one or the other.");
    }
    const daemon = await daemonFor(flags);
    const command = await findCommand(daemon, name, flags.cmd);
    const input = flags.input === undefined ? inputOfFlags(command, args) : await inputFrom(flags);
    return (await import("../../invoke.ts")).invokeTool(daemon, command.tool_id, input, flags, terminal);
  },
};

function commandsIn(daemon: Daemon, extension: string | undefined): Promise<CommandList> {
  return daemon.request("GET", "/api/extensions/commands", { query: { extension } });
}

async function findCommand(daemon: Daemon, name: string, verb: string | undefined): Promise<ExtensionCommand> {
  const { commands } = await commandsIn(daemon, name);
  const command = commands.find((candidate) => candidate.verb === verb);
  if (command) return command;
  const verbs = commands.map((candidate) => candidate.verb).join(", ");
  const fix = verbs ? `Give --cmd one of: ${verbs}.` : `It offers none now; see \`tenon status ${name}\`.`;
  if (verb === undefined) throw usageError(`Which command of ${name}?`, fix);
  throw new TenonError("command_not_found", `${name} has no command "${verb}".`, { fix });
}

function renderCommand({ extension, verb, summary, example, flags }: ExtensionCommand): string {
  const line = `tenon exec ${extension} --cmd ${verb}`;
  const lines = [
    bold(line),
    `  ${summary}`,
    table(flags.map(describeFlag), "  "),
    example && dim(`  ${line} ${example}`),
  ];
  return lines.filter(Boolean).join("\n");
}

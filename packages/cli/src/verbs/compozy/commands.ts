import { TenonError } from "@tenon/contract/error";
import { commandLine, shellWord } from "@tenon/contract/shell";
import type { CommandList, ExtensionCommand } from "@tenon/host/compozy/commands";
import { type Daemon, openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { type CallerFlags, inputFrom } from "../../flags.ts";
import { lines, table } from "../../output/human.ts";
import { bold, dim } from "../../output/style.ts";
import { type RunVerb, usageError } from "../../verb.ts";
import { invokeTool } from "../run/catalog.ts";
import { describeFlag, inputOfFlags } from "./command-flags.ts";

export const commands: RunVerb<ScopeFlags> = async ([name], flags) => {
  const { commands, groups } = await commandsIn(await openDaemon(flags), name);
  const blocks = commands.flatMap((command, index) => {
    const { extension, verb } = command;
    const group = groups.find((it) => it.extension === extension && verb.startsWith(`${it.path}/`));
    const previous = commands[index - 1];
    const opensGroup = group && !(previous?.extension === extension && previous.verb.startsWith(`${group.path}/`));
    return [...(opensGroup ? [dim(`${extension} ${group.path}/  ${group.summary}`)] : []), renderCommand(command)];
  });
  return { data: commands, human: blocks.join("\n\n") || "There are no commands here. Give a tool a `command`." };
};

export const exec: RunVerb<CallerFlags & { workspace?: string; cmd?: string; input?: string }> = async (
  [name = "", ...args],
  flags,
  terminal,
) => {
  if (name.startsWith("-"))
    throw usageError("The extension's name comes first.", "Write `tenon exec <name> --cmd <verb>`.");
  if (flags.input !== undefined && args.length > 0) {
    throw usageError("--input and the command's own flags exclude each other.", "Give one or the other.");
  }
  const daemon = await openDaemon(flags);
  const command = await findCommand(daemon, name, flags.cmd);
  const input = flags.input === undefined ? inputOfFlags(command, args) : await inputFrom(flags);
  return invokeTool(daemon, command.tool_id, input, flags, terminal);
};

function commandsIn(daemon: Daemon, extension: string | undefined): Promise<CommandList> {
  return daemon.request("GET /api/extensions/commands", { query: { extension } });
}

async function findCommand(daemon: Daemon, name: string, verb: string | undefined): Promise<ExtensionCommand> {
  const { commands } = await commandsIn(daemon, name);
  const command = commands.find((candidate) => candidate.verb === verb);
  if (command) return command;
  const verbs = commands.map((candidate) => candidate.verb).join(", ");
  const fix = verbs ? `Give --cmd one of: ${verbs}.` : `It offers none now; see \`tenon status ${shellWord(name)}\`.`;
  if (verb === undefined) throw usageError(`Which command of ${name}?`, fix);
  throw new TenonError("command_not_found", `${name} has no command "${verb}".`, { fix });
}

function renderCommand({ extension, verb, summary, example, flags }: ExtensionCommand): string {
  const line = commandLine({ command: "tenon", args: ["exec", extension, "--cmd", verb] });
  return lines(
    bold(line),
    `  ${summary}`,
    table(flags.map(describeFlag), "  "),
    example && dim(`  ${line} ${example}`),
  );
}

import { commandLine } from "@tenon/contract/shell";
import { type Connected, connectHost } from "@tenon/host/remote/connect/connect";
import { lines, paragraphs } from "../../output/human.ts";
import { bold, dim, green, yellow } from "../../output/style.ts";
import type { RunVerb } from "../../verb.ts";

interface Options {
  workspace?: string;
  print?: boolean;
  remove?: boolean;
  toolsOnly?: boolean;
}

export const connectVerb: RunVerb<Options> = async ([host = ""], options) => {
  const registration = await connectHost({ ...options, host });
  return {
    data: registration,
    human: options.print ? plan(registration, options) : result(registration, options),
  };
};

function plan({ file, config, workspace, command, plugin, note }: Connected, { remove }: Options): string {
  const typed = ([command = "", ...args]: string[]): string => commandLine({ command, args });
  const entry = (file: string, text: string): string =>
    lines(dim(`# ${remove ? "Remove this from" : "Add this to"} ${file}:`), text);
  const heading = `# For hooks, commands, subagents and rules, tenon ${remove ? "deletes" : "keeps"} a plugin in`;
  return paragraphs(
    entry(file, config),
    command && lines(dim(`# Or run, in ${workspace}:`), typed(command)),
    plugin && lines(dim(`${heading} ${plugin.dir}.`), ...plugin.commands.map(typed)),
    ...(plugin?.files ?? []).map(({ file, content }) => entry(file, content)),
    note && dim(`# ${note}`),
  );
}

function result(registration: Connected, { remove }: Options): string {
  const { title, workspace, file, scope, changed, next, plugin, note, native = [], lost = [] } = registration;
  if (remove)
    return changed
      ? lines(`${green("Removed")} tenon from ${bold(title)} ${dim(`(${file})`)}`, note, "Restart it if it is running.")
      : `${title} has no tenon entry in ${file}.`;
  const everywhere = `${title} keeps one list for all projects, so each of its sessions gets this workspace until you connect another.`;
  const done = green(changed ? "Connected" : "Already connected");
  return lines(
    `${done} ${bold(title)} to ${workspace} ${dim(`(${file})`)}`,
    scope === "user" && everywhere,
    plugin ? `A saved change to a hook acts on its next call. ${note}` : note && yellow(note),
    lost.length > 0 && yellow(`It has no place for: ${lost.join(", ")}.`),
    native.length > 0 && `It runs its own installed copy of: ${native.join(", ")}.`,
    next,
  );
}

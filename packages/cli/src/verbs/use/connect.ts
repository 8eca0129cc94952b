import { commandLine } from "@tenon/contract/shell";
import type { Registration } from "@tenon/host/remote/connect";
import { connectHost } from "@tenon/host/remote/connect";
import { bold, dim, green } from "../../output/style.ts";
import type { Run } from "../../verb.ts";

interface Options {
  workspace?: string;
  print?: boolean;
  remove?: boolean;
}

export const connect: Run<Options> = async ([host = ""], options) => {
  const registration = await connectHost({ ...options, host });
  const [command, ...args] = registration.command ?? [];
  const typed = command && commandLine({ command, args });
  return {
    data: registration,
    human: options.print ? plan(registration, typed, options) : result(registration, options),
  };
};

function plan({ file, config, workspace }: Registration, typed: string | undefined, { remove }: Options): string {
  const byHand = `${dim(`# ${remove ? "Remove this from" : "Add this to"} ${file}:`)}\n${config}`;
  return typed ? `${byHand}\n\n${dim(`# Or run, in ${workspace}:`)}\n${typed}` : byHand;
}

function result({ title, workspace, file, scope, changed, next }: Registration, { remove }: Options): string {
  if (remove)
    return changed
      ? `${green("Removed")} tenon from ${bold(title)} ${dim(`(${file})`)}`
      : `${title} has no tenon entry in ${file}.`;
  const everywhere = `${title} keeps one list for all projects, so each of its sessions gets this workspace until you connect another.`;
  return [
    `${green(changed ? "Connected" : "Already connected")} ${bold(title)} to ${workspace} ${dim(`(${file})`)}`,
    ...(scope === "user" ? [everywhere] : []),
    next,
  ].join("\n");
}

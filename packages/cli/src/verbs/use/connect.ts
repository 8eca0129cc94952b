import { commandLine } from "@tenon/contract/shell";
import { connectHost, type Registration } from "@tenon/host/remote/connect";
import { lines } from "../../output/human.ts";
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
  const done = green(changed ? "Connected" : "Already connected");
  return lines(`${done} ${bold(title)} to ${workspace} ${dim(`(${file})`)}`, scope === "user" && everywhere, next);
}

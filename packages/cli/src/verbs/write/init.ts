import { join } from "node:path";
import { addCommonFiles, addMemberFiles, init, type Scaffold } from "@tenon/build/init/init";
import { listTemplates } from "@tenon/build/init/templates";
import { TenonError } from "@tenon/contract/error";
import { example } from "@tenon/contract/shell";
import type { BuildFlags } from "../../flags.ts";
import { lines, shownPath, table } from "../../output/human.ts";
import { bold, dim, green } from "../../output/style.ts";
import type { Outcome, Terminal } from "../../output/terminal.ts";
import { type RunVerb, usageError } from "../../verb.ts";

interface InitFlags extends BuildFlags {
  template?: string;
  name?: string;
  dir?: string;
  from?: string;
  list?: boolean;
}

export const initVerb: RunVerb<InitFlags> = async ([argument], flags, terminal) => {
  if (flags.list) return listOutcome();
  if (flags.from !== undefined) return adoptServer(flags.from, flags.dir ?? argument, flags, terminal);
  const given = flags.dir ?? argument;
  const dir = given ?? (await askForFolder(terminal));
  // Only someone who was asked for the folder is asked more: `tenon init hello` is complete as it stands.
  const template = flags.template ?? (given === undefined ? await askForTemplate() : undefined);
  const scaffold = init({ dir, template, name: flags.name ?? (flags.dir === undefined ? undefined : argument) });
  const { shortenedFrom, member, unlistedIn: _, ...made } = scaffold;
  const monorepo = member && { root: member.monorepo.root, marketplace: member.marketplace, scripts: member.scripts };
  const data = { ...made, template: made.template.name, shortened_from: shortenedFrom, monorepo };
  return { data, human: renderScaffold(scaffold) };
};

function listOutcome(): Outcome {
  const data = listTemplates().map(({ name, summary }) => ({ name, summary }));
  return { data, human: table(data.map(({ name, summary }) => [bold(name), summary])) };
}

async function adoptServer(
  from: string,
  dir: string | undefined,
  flags: InitFlags,
  terminal: Terminal,
): Promise<Outcome> {
  if (flags.template ?? flags.name) {
    throw usageError("--from excludes --template and --name.", "An adopted server keeps its own code and name.");
  }
  const [{ adopt }, { buildProject }] = await Promise.all([
    import("@tenon/build/toolchains/adopt"),
    import("./build.ts"),
  ]);
  const { dir: directory, toolchain } = adopt({ from, dir });
  const files = addCommonFiles(directory);
  const { data, human } = await buildProject(directory, flags, terminal);
  files.push(...addMemberFiles(directory, data.name));
  const added = files.length > 0 ? dim(`, and added ${files.join(" and ")} for releases`) : "";
  return {
    data: { ...data, toolchain, directory, files },
    human: `${green("Adopted")} the ${toolchain === "plugin" ? toolchain : `${toolchain} server`} in ${shownPath(directory)}${added}\n${human}`,
  };
}

async function askForFolder(terminal: Terminal): Promise<string> {
  if (!terminal.interactive) throw usageError("init needs a folder.", "Give one, as in `tenon init hello`.");
  const { text } = await import("@clack/prompts");
  const message = "Folder for the new extension";
  return answered(await text({ message, placeholder: "hello", defaultValue: "hello", output: process.stderr }));
}

async function askForTemplate(): Promise<string> {
  const { select } = await import("@clack/prompts");
  const options = listTemplates().map(({ name, summary }) => ({ value: name, hint: summary }));
  return answered(await select({ message: "Template", options, output: process.stderr }));
}

function answered(answer: string | symbol): string {
  if (typeof answer === "symbol") throw new TenonError("cancelled", "Cancelled. Nothing was written.");
  return answer;
}

function renderScaffold(scaffold: Scaffold): string {
  const { name, shortenedFrom, template, directory, files } = scaffold;
  const folder = shownPath(directory);
  const steps = [
    ...(folder === "." ? [] : [`cd ${folder}`]),
    example(template.next ?? "tenon build"),
    "tenon dev --watch",
  ];
  return [
    `${green("Created")} ${bold(name)} from ${template.name}`,
    ...files.map((file) => dim(`  ${file}`)),
    ...(shortenedFrom
      ? ["", `It is named ${name}, since "${shortenedFrom}" would make its tools' names too long on some hosts.`]
      : []),
    ...monorepoNotes(scaffold),
    "",
    "Next:",
    ...steps.map((step) => `  ${step}`),
  ].join("\n");
}

function monorepoNotes({ name, template, member, unlistedIn }: Scaffold): string[] {
  if (unlistedIn) {
    const list = shownPath(join(unlistedIn.root, unlistedIn.file));
    return [
      "",
      `It stands alone, since ${list} lists only ${unlistedIn.globs.join(", ")}.`,
      "For a package of that monorepo, run init on a folder that it lists.",
    ];
  }
  if (!member) return [];
  const { monorepo, manager, scripts, marketplace } = member;
  const install = `${manager.replace("@1", "")} install`;
  return [
    "",
    lines(
      `It is a package of the monorepo in ${monorepo.root}.`,
      template.base === "node" && `Run \`${install}\` there for its types and tests.`,
      scripts.length > 0 && `The root's package.json now has a script for ${scripts.join(" and for ")}.`,
      `A tag such as ${name}-v0.1.0 publishes it to the marketplace ${marketplace}.`,
    ),
  ];
}

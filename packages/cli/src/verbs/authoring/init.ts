import type { Scaffold } from "@tenon/build/init/init";
import { TenonError } from "@tenon/contract/error";
import { table } from "../../output/human.ts";
import { bold, dim, green } from "../../output/style.ts";
import type { Outcome, Terminal } from "../../output/terminal.ts";
import { usageError, type Verb } from "../../verb.ts";
import { buildAndReport } from "./build.ts";
import { type BuildFlags, buildOptions } from "./build-flags.ts";
import { shownPath } from "./shown-path.ts";

interface InitFlags extends BuildFlags {
  template?: string;
  name?: string;
  dir?: string;
  from?: string;
  list?: boolean;
}

export const initVerb: Verb<InitFlags> = {
  name: "init",
  summary: "Start a project from a template, or adopt an existing server",
  arguments: { "[dir]": "A new or empty folder, which also gives the extension its name" },
  options: {
    "-t, --template <name>": "The template (default: tool-provider-ts)",
    "--list": "List the templates",
    "--name <name>": "Name the extension otherwise than its folder",
    "-d, --dir <dir>": "Put the project here, and take the argument as its name",
    "--from <dir>": "Adopt and build the server in this folder: in place, or as a copy at [dir]",
    ...buildOptions,
  },
  examples: ["tenon init hello", "tenon init guard --template hooks-ts", "tenon init --from ./my-server"],
  async run([argument], flags, terminal) {
    if (flags.list) return listOutcome();
    if (flags.from !== undefined) return adoptServer(flags.from, flags.dir ?? argument, flags, terminal);
    const given = flags.dir ?? argument;
    const dir = given ?? (await askForFolder(terminal));
    // Only someone who was asked for the folder is asked more: `tenon init hello` is complete as it stands.
    const template = flags.template ?? (given === undefined ? await askForTemplate() : undefined);
    const { init } = await import("@tenon/build/init/init");
    const scaffold = init({ dir, template, name: flags.name ?? (flags.dir === undefined ? undefined : argument) });
    const { shortenedFrom, ...made } = scaffold;
    const data = { ...made, template: made.template.name, shortened_from: shortenedFrom };
    return { data, human: renderScaffold(scaffold) };
  },
};

async function listOutcome(): Promise<Outcome> {
  const { listTemplates } = await import("@tenon/build/init/templates");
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
  const [{ adopt }, { addCommonFiles }] = await Promise.all([
    import("@tenon/build/toolchains/adopt"),
    import("@tenon/build/init/init"),
  ]);
  const { dir: directory, toolchain } = adopt({ from, dir });
  const files = addCommonFiles(directory);
  const { data, human } = await buildAndReport(directory, flags, terminal);
  const added = files.length > 0 ? dim(`, and added ${files.join(" and ")} for releases`) : "";
  return {
    data: { ...data, toolchain, directory, files },
    human: `${green("Adopted")} the ${toolchain} server in ${shownPath(directory)}${added}\n${human}`,
  };
}

async function askForFolder(terminal: Terminal): Promise<string> {
  if (!terminal.interactive) throw usageError("init needs a folder.", "Give one, as in `tenon init hello`.");
  const { text } = await import("@clack/prompts");
  return answered(
    await text({
      message: "Folder for the new extension",
      placeholder: "hello",
      defaultValue: "hello",
      output: process.stderr,
    }),
  );
}

async function askForTemplate(): Promise<string> {
  const [{ select }, { listTemplates }] = await Promise.all([
    import("@clack/prompts"),
    import("@tenon/build/init/templates"),
  ]);
  const options = listTemplates().map(({ name, summary }) => ({ value: name, hint: summary }));
  return answered(await select({ message: "Template", options, output: process.stderr }));
}

function answered(answer: string | symbol): string {
  if (typeof answer === "symbol") throw new TenonError("cancelled", "Cancelled. Nothing was written.");
  return answer;
}

function renderScaffold({ name, shortenedFrom, template, directory, files }: Scaffold): string {
  const folder = shownPath(directory);
  const steps = [...(folder === "." ? [] : [`cd ${folder}`]), template.next ?? "tenon build", "tenon dev --watch"];
  return [
    `${green("Created")} ${bold(name)} from ${template.name}`,
    ...files.map((file) => dim(`  ${file}`)),
    ...(shortenedFrom
      ? ["", `It is named ${name}, since "${shortenedFrom}" would make its tools' names too long on some hosts.`]
      : []),
    "",
    "Next:",
    ...steps.map((step) => `  ${step}`),
  ].join("\n");
}

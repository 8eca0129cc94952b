import { codeOf } from "@tenon/contract/error";
import { TENON_VERSION } from "@tenon/contract/generation";
import { example } from "@tenon/contract/shell";
import { Command, CommanderError, Option } from "commander";
import { formatIn, OUTPUT_FORMATS, Terminal } from "./output/terminal.ts";
import { usageError, type Verb } from "./verb.ts";
import { groupSummaries, listedName, sections } from "./verbs/index.ts";

const DESCRIPTION = "Declare an AI-agent extension once; build one directory that every agent host loads.";

/** Every way to name a verb. */
const spellings = new Map<string, Verb>(
  Object.values(sections)
    .flat()
    .flatMap((verb) => [[verb.name, verb] as const, [listedName(verb), verb] as const]),
);

/** Runs one command line and gives its exit code. */
export async function runCli(argv: string[]): Promise<number> {
  // Compozy spells every verb `extension <verb>`.
  const typed = argv[0] === "extension" ? argv.slice(1) : argv;
  const args = typed.length === 0 || typed[0] === "help" ? [...typed.slice(1), "--help"] : typed;
  const terminal = new Terminal(formatIn(args));
  const named = [...spellings.keys()].find((name) => `${args.join(" ")} `.startsWith(`${name} `));
  try {
    const program = createProgram(terminal, named);
    program.helpInformation = () => overview(args.includes("--all"));
    // What the completion scripts run on each Tab.
    if (args[0] === "complete") (await import("@bomb.sh/tab/commander")).default(program);
    await program.parseAsync(args, { from: "user" });
    return terminal.failed ? 1 : 0;
  } catch (error) {
    if (error instanceof CommanderError) return reportUsage(error, named, terminal);
    await terminal.fail(error);
    return codeOf(error) === "usage" ? 2 : (spellings.get(named ?? "")?.failureExitCode ?? 1);
  }
}

/** Declaring every verb takes longer than most take to run, so it is done only when none is named. */
function createProgram(terminal: Terminal, named: string | undefined): Command {
  const program = new Command("tenon")
    .version(TENON_VERSION, "-V, --version", "Print the version")
    .helpOption("-h, --help", "Show help")
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  addOutputOptions(program);
  for (const [name, verb] of spellings) if (!named || name === named) define(commandAt(program, name), verb, terminal);
  return program.helpCommand("help [command]", "Show help for a command");
}

function commandAt(program: Command, name: string): Command {
  let command = program;
  for (const word of name.split(" ")) {
    const existing = command.commands.find((child) => child.name() === word);
    command = existing ?? command.command(word).description(groupSummaries[word] ?? "");
    command.helpCommand(false);
  }
  return command;
}

function define(command: Command, verb: Verb, terminal: Terminal): void {
  command
    .description(verb.summary)
    .addHelpText("after", `\nExamples:\n  ${verb.examples.map((line) => example(line)).join("\n  ")}`);
  for (const [syntax, help] of Object.entries(verb.arguments ?? {})) command.argument(syntax, help);
  for (const [syntax, help] of Object.entries(verb.options ?? {})) command.addOption(optionOf(syntax, help));
  addOutputOptions(command);
  if (verb.passUnknownOptions) command.allowUnknownOption().allowExcessArguments();
  command.action(async () => {
    const run = await verb.load();
    const outcome = await run(command.args, command.opts() as never, terminal);
    if (outcome) await terminal.print(outcome);
  });
}

/** Commander's own variadic options would swallow the arguments after them. */
function optionOf(syntax: string, help: string): Option {
  const option = new Option(syntax.replace("...>", ">"), help);
  return syntax.endsWith("...>") ? option.argParser((value, earlier: string[] = []) => [...earlier, value]) : option;
}

function addOutputOptions(command: Command): void {
  command
    .addOption(new Option("-o, --output <format>", "How to print the result").choices(OUTPUT_FORMATS))
    .option("--json", "The same as -o json");
}

/** The first help: a line for each basic verb, or with `all` for every first word. */
function overview(all: boolean): string {
  const row = (term: string, text: string): string => `  ${term.padEnd(10)}  ${text}`;
  const blocks = Object.entries(sections).flatMap(([heading, verbs]) => {
    const rows = verbs
      .filter(({ basic }) => all || basic)
      .map((verb) => {
        const [word = ""] = listedName(verb).split(" ");
        return row(word, groupSummaries[word] ?? verb.summary);
      });
    return rows.length > 0 ? [[`${heading}:`, ...new Set(rows)].join("\n")] : [];
  });
  return `Usage: tenon <command> [options]

${DESCRIPTION}

${blocks.join("\n\n")}

Options:
${row("--json", "Print the result as JSON; -o also takes jsonl and toon")}
${row("--version", "Print the version")}

Start with \`tenon init hello\`. \`tenon help <command>\` shows a command's flags and examples${all ? "" : ",\nand `tenon help --all` lists every command"}.
`;
}

async function reportUsage(error: CommanderError, named: string | undefined, terminal: Terminal): Promise<number> {
  if (error.exitCode === 0) return 0;
  // A group with no verb has just printed its help.
  if (error.code === "commander.help") return 2;
  const message = error.message.replace(/^error: /, "").replaceAll("\n", " ");
  await terminal.fail(usageError(message, `Run \`tenon ${named ? `${named} --help` : "help --all"}\`.`));
  return 2;
}

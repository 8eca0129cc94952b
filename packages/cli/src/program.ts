import { codeOf } from "@tenon/contract/error";
import { TENON_VERSION } from "@tenon/contract/version";
import { Command, CommanderError, Option } from "commander";
import { formatIn, OUTPUT_FORMATS, Terminal } from "./output/terminal.ts";
import { usageError, type Verb } from "./verb.ts";
import { groupSummaries, sections } from "./verbs/index.ts";

/** Runs one command line and gives its exit code. */
export async function runCli(argv: string[]): Promise<number> {
  // Compozy spells every verb `extension <verb>`.
  const args = argv[0] === "extension" ? argv.slice(1) : argv;
  const terminal = new Terminal(formatIn(args));
  try {
    const program = createProgram(terminal, verbIn(args));
    // What the completion scripts run on each Tab.
    if (args[0] === "complete") (await import("@bomb.sh/tab/commander")).default(program);
    await program.parseAsync(args.length === 0 || args[0] === "help" ? [...args.slice(1), "--help"] : args, {
      from: "user",
    });
    return terminal.failed ? 1 : 0;
  } catch (error) {
    if (error instanceof CommanderError) return reportUsage(error, args, terminal);
    await terminal.fail(error);
    return codeOf(error) === "usage" ? 2 : 1;
  }
}

function verbIn(args: string[]): Verb | undefined {
  const typed = `${args.join(" ")} `;
  return Object.values(sections)
    .flat()
    .find(({ name }) => typed.startsWith(`${name} `));
}

/** Declaring every verb takes longer than most take to run, so it is done only when none is named. */
function createProgram(terminal: Terminal, named: Verb | undefined): Command {
  const program = new Command("tenon")
    .description("Declare an AI-agent extension once; build one directory that every agent host loads.")
    .version(TENON_VERSION, "-V, --version", "Print the version")
    .helpOption("-h, --help", "Show help")
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText("after", examplesHelp(["tenon init hello", "tenon dev hello --watch", "tenon help build"]));
  addOutputOptions(program);
  for (const [heading, verbs] of Object.entries(sections)) {
    program.commandsGroup(`${heading}:`);
    for (const verb of verbs) if (!named || verb === named) addVerb(program, verb, terminal);
  }
  return program.helpCommand("help [command]", "Show help for a command");
}

function addVerb(program: Command, verb: Verb, terminal: Terminal): void {
  const [first = "", second] = verb.name.split(" ");
  const command = second ? groupOf(program, first).command(second) : program.command(first);
  command.description(verb.summary).addHelpText("after", examplesHelp(verb.examples));
  for (const [syntax, help] of Object.entries(verb.arguments ?? {})) command.argument(syntax, help);
  for (const [syntax, help] of Object.entries(verb.options ?? {})) command.addOption(optionOf(syntax, help));
  addOutputOptions(command);
  if (verb.passUnknownOptions) command.allowUnknownOption().allowExcessArguments();
  command.action(async () => {
    const outcome = await verb.run(command.args, command.opts() as never, terminal);
    if (outcome) await terminal.print(outcome);
  });
}

function groupOf(program: Command, name: string): Command {
  const existing = program.commands.find((command) => command.name() === name);
  return (
    existing ??
    program
      .command(name)
      .description(groupSummaries[name] ?? "")
      .helpCommand(false)
  );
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

function examplesHelp(examples: string[]): string {
  return `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`;
}

async function reportUsage(error: CommanderError, args: string[], terminal: Terminal): Promise<number> {
  if (error.exitCode === 0) return 0;
  // A group with no verb has just printed its help.
  if (error.code === "commander.help") return 2;
  const verb = verbIn(args);
  const message = error.message.replace(/^error: /, "").replaceAll("\n", " ");
  await terminal.fail(usageError(message, `Run \`tenon ${verb ? `${verb.name} ` : ""}--help\`.`));
  return 2;
}

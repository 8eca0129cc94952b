import type { Fields } from "@tenon/contract/json";
import { shellWord } from "@tenon/contract/shell";
import type { CommandFlag } from "@tenon/formats/hosts/compozy/command-flags";
import type { ExtensionCommand } from "@tenon/host/compozy/commands";
import { usageError } from "../../verb.ts";

type Refuse = (message: string) => Error;

/** The tool's input that a command's flags give. Defaults are left to the tool. */
export function inputOfFlags({ extension, verb, flags }: ExtensionCommand, args: readonly string[]): Fields {
  const known = flags.map(({ name }) => `--${name}`).join(", ") || "none; use --input";
  const refuse: Refuse = (message) =>
    usageError(message, `The flags of ${verb} are: ${known}. See \`tenon commands ${shellWord(extension)}\`.`);
  const given = new Map<CommandFlag, unknown[]>();
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, name, attached] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    const flag = flags.find((candidate) => candidate.name === name);
    if (!flag) throw refuse(name ? `${verb} has no flag --${name}.` : `"${arg}" follows no flag.`);
    if (given.has(flag) && !flag.repeatable) throw refuse(`--${name} may be given only once.`);
    const isBare = flag.type === "boolean" && rest[0] !== "true" && rest[0] !== "false";
    const text = attached ?? (isBare ? "true" : rest.shift());
    if (text === undefined) throw refuse(`--${name} needs a value.`);
    given.set(flag, [...(given.get(flag) ?? []), parseValue(flag, text, refuse)]);
  }
  const missing = flags.filter((flag) => flag.required && !given.has(flag)).map(({ name }) => `--${name}`);
  if (missing.length > 0) throw refuse(`${verb} needs ${missing.join(" and ")}.`);
  return Object.fromEntries([...given].map(([flag, values]) => [flag.field, flag.repeatable ? values : values[0]]));
}

/** Two cells of a help table. */
export function describeFlag(flag: CommandFlag): string[] {
  const value = flag.type === "boolean" ? "" : ` <${flag.enum?.join("|") ?? flag.type}>`;
  // Zod bounds every integer by the safe range, which tells nobody anything.
  const bound = (words: string, limit: number | undefined): string | false =>
    limit !== undefined && Math.abs(limit) < Number.MAX_SAFE_INTEGER && `${words} ${limit}`;
  const notes = [
    flag.required && "required",
    flag.repeatable && "may be repeated",
    bound("at least", flag.minimum),
    bound("at most", flag.maximum),
    flag.default !== undefined && `default ${JSON.stringify(flag.default)}`,
  ];
  return [`--${flag.name}${value}`, notes.filter(Boolean).join(", ")];
}

function parseValue(flag: CommandFlag, text: string, refuse: Refuse): unknown {
  if (flag.nullable && flag.type !== "string" && text === "null") return null;
  const wrong = (wanted: string): Error => refuse(`--${flag.name} takes ${wanted}, not "${text}".`);
  const value = flag.type === "string" ? text : scalarOf(text);
  if (flag.type === "boolean" && typeof value !== "boolean") throw wrong("true or false");
  if (flag.type === "integer" && !Number.isSafeInteger(value)) throw wrong("a whole number");
  if (flag.type === "number" && !Number.isFinite(value)) throw wrong("a number");
  if (flag.enum && !flag.enum.includes(value)) throw wrong(`one of ${flag.enum.join(", ")}`);
  return value;
}

function scalarOf(text: string): boolean | number | undefined {
  if (text === "true" || text === "false") return text === "true";
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : undefined;
}

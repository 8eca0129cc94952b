// Claude Code's form of a command, a subagent or a rule is the one that every other is made from.
import type { Fields } from "@tenon/contract/json";
import { textIn, textsIn } from "@tenon/contract/loose";
import type { Component } from "@tenon/contract/package";

export const ARGUMENTS = "$ARGUMENTS";
export const PROSE_ROOT = "${CLAUDE_PLUGIN_ROOT}";
export const ROOT_VARIABLES: RegExp =
  /\$\{(?:(?:CLAUDE_|CURSOR_|COPILOT_|MUSE_)?PLUGIN_ROOT|extensionPath|__dirname)\}/g;

/** A shell command whose output Claude Code puts in the text. */
const SHELL_OUTPUT = /(?<!\S)!`[^`]+`|^```!/m;
const POSITIONAL = /\$ARGUMENTS\[\d+\]|\$\d(?![\d.,]?\d)/;
const SUMMARY_LENGTH = 200;

/** Values are written as JSON, which every YAML reader takes alike. */
export function markdownFile(frontMatter: Fields, body: string): string {
  const lines = Object.entries(frontMatter)
    .filter(([, value]) => value !== undefined)
    // Some hosts end the front matter at the first three hyphens, wherever they stand.
    .map(([key, value]) => `${/^[\w-]+$/.test(key) ? key : JSON.stringify(key)}: ${JSON.stringify(value)}\n`)
    .map((line) => line.replaceAll("---", "-\\u002d-"));
  return lines.length > 0 ? `---\n${lines.join("")}---\n${body.replace(/^\n/, "")}` : body;
}

/**
 * Keeps a host from acting on `marks`. No host has an escape for them, so an invisible word joiner goes after the
 * first character of each.
 */
export function inert(text: string, marks: RegExp): string {
  return text.replace(marks, (mark) => `${mark[0]}\u2060${mark.slice(1)}`);
}

/** Its description, or else its first line, as Claude Code does. Most other hosts insist on one. */
export function descriptionOf({ description, body, name }: Pick<Component, "description" | "body" | "name">): string {
  return description || /^[#\s]*(\S.*)/.exec(body)?.[1]?.slice(0, SUMMARY_LENGTH).trim() || name;
}

/** What a command's arguments should be. YAML reads the usual `argument-hint: [file]` as a list. */
export function hintOf({ frontMatter }: Component): string | undefined {
  const hint = frontMatter["argument-hint"];
  return Array.isArray(hint) ? `[${hint.join(", ")}]` : textIn(hint);
}

/** `git:push` as `git-push`: a name that every host takes, for a skill too. Empty when it has no letter or digit. */
export function slugOf(name: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return (words ?? []).join("-").slice(0, 64).replace(/-$/, "");
}

/** The same for a host that takes only ASCII: any other letter is written as its code point. */
export function asciiSlugOf(name: string): string {
  return slugOf(slugOf(name).replace(/[^ -~]/gu, (letter) => letter.codePointAt(0)?.toString(36) ?? ""));
}

const slugsIn = new WeakMap<Component[], Set<string>>();

/** `wanted`, with a number after it if one of the components has that name already. */
export function freeName(wanted: string, components: Component[]): string {
  const taken = slugsIn.get(components) ?? new Set(components.map(({ name }) => slugOf(name)));
  slugsIn.set(components, taken);
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}-${count}`;
  return name;
}

/** What a host goes without when it has the component under another name. */
export function renamedTo(name: string, component: Component): string[] {
  return name === slugOf(component.name) ? [] : [`its name, for which it has ${name}`];
}

export function withNotes(body: string, notes: (string | false | undefined)[]): string {
  const said = notes.filter(Boolean);
  return said.length > 0 ? `${body.trimEnd()}\n\n${said.join("\n")}\n` : body;
}

/** How one host reads the text of a component. */
export interface ProseReading {
  /** Its placeholder for all of a command's arguments. Without one, the model is told what ours stands for. */
  args?: string;
  /** It counts single arguments as Claude Code does. */
  takesPositionals?: boolean;
  /** How it names the plugin's folder. */
  root?: string;
  /** What it would act on. */
  marks?: RegExp;
}

/** The body for such a host, and what of the original no longer acts there. */
export function bodyFor(component: Component, reading: ProseReading): { body: string; without: string[] } {
  const { kind, body, frontMatter } = component;
  const isCommand = kind === "command";
  const pieces = body.split(/(\$ARGUMENTS(?![[\w])|\$\{CLAUDE_PLUGIN_ROOT\})/);
  const text = pieces.map((piece, at) => {
    if (at % 2 === 0) return reading.marks ? inert(piece, reading.marks) : piece;
    const own = piece === ARGUMENTS ? isCommand && reading.args : reading.root;
    return own || (reading.marks ? inert(piece, reading.marks) : piece);
  });
  // A bare $1 is as often a price or a line of awk, so it takes a hint to show that it is meant as an argument.
  const counts = /\$ARGUMENTS\[/.test(body) || (POSITIONAL.test(body) && "argument-hint" in frontMatter);
  const lacksPositionals = isCommand && counts && !reading.takesPositionals;
  const lacksShell = isCommand && SHELL_OUTPUT.test(body);
  const given = reading.args ?? "the words after this command's name in the user's message";
  return {
    body: withNotes(text.join(""), [
      isCommand && !reading.args && pieces.includes(ARGUMENTS) && `Above, ${ARGUMENTS} stands for ${given}.`,
      lacksPositionals && `Above, a $ and a number stands for one of these arguments, counted from 0: ${given}`,
      lacksShell && "Above, a ! marks a shell command whose output belongs there. Run it first.",
    ]),
    without: [
      ...(lacksPositionals ? ["single arguments"] : []),
      ...(lacksShell ? ["shell output"] : []),
      ...(!reading.root && pieces.includes(PROSE_ROOT) ? ["the plugin's path"] : []),
    ],
  };
}

/** These change only how a host shows a component. */
const LABELS = ["name", "description", "argument-hint", "color", "display_name", "version", "tags", "keywords"];

/** The keys of its front matter that would have an effect, but for those in `kept`. `model: inherit` has none. */
export function keysBesides({ frontMatter }: Component, kept: string[]): string[] {
  const says = (key: string) => frontMatter[key] !== undefined && (key !== "model" || frontMatter.model !== "inherit");
  return Object.keys(frontMatter).filter((key) => ![...LABELS, ...kept].includes(key) && says(key));
}

/** The patterns of the files that a rule is limited to. */
export function scopeOf({ frontMatter: { paths } }: Component): string[] {
  return textsIn([paths].flat());
}

/** A rule as a host that has no conditions shows it. */
export function ruleText(rule: Component, reading: ProseReading = {}): string {
  const scope = scopeOf(rule);
  const heading = scope.length > 0 ? `When you work on files that match ${scope.join(", ")}:\n\n` : "";
  return `${heading}${bodyFor(rule, reading).body.trim()}\n`;
}

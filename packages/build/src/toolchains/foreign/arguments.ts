import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Setting } from "@tenon/contract/description";
import type { Program } from "@tenon/contract/generation";
import { INHERITED_VARIABLES } from "@tenon/contract/variables";
import type { Field } from "@tenon/formats/documents/field";

/** One word of a command line: text, and the settings whose values go between it. */
export type Word = (string | { setting: string; isPath: boolean })[];

const LAUNCHER = "start.cjs";

/** The words for one of server.json's `packageArguments`. What the user must give is added to `settings`. */
export function wordsOf(argument: Field, settings: Record<string, Setting>): Word[] {
  const flag = argument.get("type").value === "named" ? (argument.get("name").filled('"--mode"') ?? "") : undefined;
  const value = argument.get("value").string() ?? argument.get("default").string();
  const isRequired = memberOf(argument, "isRequired").value === true;
  const asked = (hint: string, input: Field): Word[number] => {
    const setting = unusedName(hint, settings);
    settings[setting] = { ...settingOf(input), required: input.get("default").value === undefined };
    return { setting, isPath: input.get("format").value === "filepath" };
  };
  const flags = flag === undefined ? [] : [[flag]];
  if (value === undefined) {
    if (!isRequired) return [];
    if (flag && argument.get("format").value === "boolean") return flags;
    return [...flags, [asked(memberOf(argument, "valueHint").string() ?? flag ?? "", argument)]];
  }
  // To most programs, `--allow-write false` turns the switch on.
  const isOff =
    argument.get("format").value === "boolean" && argument.get("value").value === undefined && value === "false";
  if (flag && isOff && !isRequired) return [];
  const variables = new Map(argument.get("variables").entries());
  const isNeeded = (input: Field) =>
    memberOf(input, "isRequired").value === true || input.get("default").value !== undefined;
  if (!isRequired && ![...variables.values()].every(isNeeded)) return [];
  const parts = new Map([...variables].map(([name, input]) => [`{${name}}`, asked(name, input)]));
  return [...flags, value.split(/(\{[^{}]*\})/).map((text) => parts.get(text) ?? text)];
}

export function settingOf(input: Field): Setting {
  const [format, choices] = [input.get("format").value, input.get("choices").strings()];
  const secret = memberOf(input, "isSecret").boolean();
  // A value with `{variables}` in it is only a pattern, and a secret's is a placeholder.
  const fixed = secret
    ? undefined
    : input
        .get("value")
        .string()
        ?.match(/^[^{]+$/)?.[0];
  return {
    description: input.get("description").string(),
    // "filepath" may be a file or a folder, so it stays text.
    ...(choices.length > 0 ? { choices } : (format === "number" || format === "boolean") && { type: format }),
    secret,
    required: memberOf(input, "isRequired").boolean(),
    default: fixed ?? input.get("default").string(),
  };
}

/** The first versions of server.json wrote `isRequired` as `is_required`, and published packages still hold those. */
export function memberOf(field: Field, key: string): Field {
  const older = field.get(key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
  return field.get(key).value === undefined && older.value !== undefined ? older : field.get(key);
}

/** Hosts pass settings only as variables, so a launcher stands in front of a program that takes one as an argument. */
export function withArguments<Started extends Omit<Program, "protocol">>(
  program: Started,
  words: Word[],
  settings: Record<string, Setting>,
  stagingDir: string,
): Started {
  if (words.flat().every((part) => typeof part === "string"))
    return { ...program, args: words.map((word) => word.join("")) };
  const text = JSON.stringify;
  const codeOf = (part: Word[number]) =>
    typeof part === "string" ? text(part) : `setting(${text(part.setting)}, ${text(settings[part.setting]?.default)})`;
  const { interpreter, entry, needs = [] } = program;
  const start =
    interpreter === "node"
      ? 'process.argv.splice(1, Infinity, ...words);\nrequire("node:module").runMain();'
      : `const [command, ...args] = ${interpreter ? `[${text(interpreter)}, ...words]` : "words"};
const child = require("node:child_process").spawn(command, args, { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
child.on("error", ({ message }) => stop(message)).on("exit", (code) => process.exit(code ?? 1));`;
  const source = `"use strict";
const stop = (message) => (console.error(message), process.exit(1));
const setting = (name, fallback) => process.env[name] || (fallback ?? stop(\`The setting \${name} needs a value.\`));
const words = [require("node:path").join(__dirname, ${text(entry)}), ${words.map((word) => word.map(codeOf).join(" + ")).join(", ")}, ...process.argv.slice(2)];
${start}
`;
  writeFileSync(join(stagingDir, LAUNCHER), source);
  return {
    ...program,
    interpreter: "node",
    entry: LAUNCHER,
    args: [],
    ...(interpreter !== "node" && { needs: [...needs, "Node"] }),
  };
}

/** `--root-dir` gives `ROOT_DIR`. A hint such as `path` must not take the place of PATH. */
function unusedName(hint: string, settings: Record<string, Setting>): string {
  let name =
    hint
      .toUpperCase()
      .replace(/[^A-Z0-9]+/g, "_")
      .replace(/^[^A-Z]+|_$/g, "") || "ARGUMENT";
  while (name in settings || INHERITED_VARIABLES.includes(name)) name += "_ARGUMENT";
  return name;
}

import type { CommandGroup, ToolCommand } from "@tenon/contract/description";
import type { JsonSchema } from "@tenon/contract/json";
import type { Field } from "../../documents/field.ts";
import { patternBeyondRe2, projectFlag } from "./command-flags.ts";

const RESERVED_FLAGS = "agent approval-token cmd help input json o output session workspace".split(" ");

export function readCommand(field: Field, inputSchema: JsonSchema): ToolCommand | undefined {
  if (!field.object()) return undefined;
  const verb = field.get("verb").filled('verb = "list"')?.trim() ?? "";
  if (verb && !/^[^\s/]+(\/[^\s/]+)?$/.test(verb)) {
    const message = `The verb "${verb}" must be one word, or a group and a word joined by "/".`;
    field.get("verb").error("command-verb-invalid", message, 'Write it like "add" or "list/recent".');
  }
  const summary = field.get("summary").filled() ?? "";
  const flags = field.get("flags").stringMap();
  for (const [name, mapped] of Object.entries(flags ?? {}))
    checkFlag(field.get("flags").get(name), name, mapped, inputSchema);
  const pattern = Object.keys(flags ?? {}).length > 0 ? patternBeyondRe2(inputSchema) : undefined;
  if (pattern !== undefined) {
    const message = `Compozy cannot compile the pattern ${pattern} in the input of a command with flags: it has no look-around or back-references.`;
    field
      .get("flags")
      .error("command-pattern-unsupported", message, "Simplify the pattern, or remove the flags and use --input.");
  }
  return { verb, summary, example: field.get("example").string(), flags };
}

function checkFlag(field: Field, name: string, mapped: string, inputSchema: JsonSchema): void {
  if (RESERVED_FLAGS.includes(name)) {
    const fix = `Choose a name other than ${RESERVED_FLAGS.join(", ")}.`;
    field.error("command-flag-invalid", `The flag --${name} is reserved.`, fix);
  } else if (!/^[^-=/\s][^=/\s]*$/.test(name)) {
    const fix = 'Write it without leading hyphens, spaces, "=" or "/".';
    field.error("command-flag-invalid", `"${name}" cannot name a flag.`, fix);
  }
  const flag = projectFlag(inputSchema, name, mapped);
  if (typeof flag !== "string") return;
  const fix = "Map the flag to a simple field, or remove it and pass the field with --input.";
  field.error("command-flag-unsupported", `--${name} cannot set "${mapped}": ${flag}.`, fix);
}

/** Checks the tools' verbs against one another and against the groups, which it returns. */
export function readCommandGroups(groups: Field, tools: Field[]): CommandGroup[] {
  const fields = tools.map((tool) => tool.get("command").get("verb")).filter(({ value }) => typeof value === "string");
  const verbs = fields.map(({ value }) => String(value).trim());
  const used = new Set(verbs.filter((verb) => verb.includes("/")).map((verb) => verb.split("/")[0]));
  const seen = new Set<string>();
  for (const [index, verb] of verbs.entries()) {
    const clash = seen.has(verb) ? "belongs to another tool too" : used.has(verb) && "is also the group of other verbs";
    if (clash) fields[index]?.error("command-verb-collision", `The verb "${verb}" ${clash}.`, "Rename one of them.");
    seen.add(verb);
  }
  return groups.items().flatMap((group) => {
    const path = group.object()?.allowOnly(["path", "summary"]).get("path").filled()?.trim();
    const summary = group.object()?.get("summary").filled();
    if (path === undefined || summary === undefined) return [];
    if (used.delete(path)) return [{ path, summary }];
    const message = `The group "${path}" is declared twice, or no command's verb starts with "${path}/".`;
    return group.get("path").error("command-group-unused", message, "Give it a command, or remove it.") ?? [];
  });
}

import { join } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import { INHERITED_VARIABLES } from "@tenon/contract/variables";
import { placeAtOffset, readSource } from "../../place.ts";

/** Set by the system, a host or a tool, or read by a library for debugging. */
const NOT_SETTINGS =
  /^(?:(?:NODE|TENON|PLUGIN|CLAUDE|COMPOZY|XDG|LC|TERM|PYTHON)(?:_|$)|(?:DEBUG|CI|PWD|NO_COLOR|FORCE_COLOR|USERNAME|VITEST|JEST_WORKER_ID)$|[^A-Z])/;
const PYTHON_OR_GO_READ =
  /\b(?:getenv\(|environ(?:\.get\(|\[)|os\.(?:Getenv|LookupEnv)\()\s*["'](\w+)["'](?!\]\s*=[^=])/g;
const NAMES_SHOWN = 12;

/** One warning for the variables that the code reads and no setting declares. The bundler gives JavaScript's as `read`. */
export function undeclaredVariables(
  { dir, sources, read }: { dir: string; sources: string[]; read?: string[] },
  settings: object,
  fix: string,
): Issue[] {
  const textOf = (path: string) => readSource(join(dir, path));
  const all =
    read ?? sources.flatMap((path) => [...textOf(path).matchAll(PYTHON_OR_GO_READ)].map(([, name = ""]) => name));
  const names = [...new Set(all)].filter(
    (name) => !(name in settings || INHERITED_VARIABLES.includes(name) || NOT_SETTINGS.test(name)),
  );
  const [first] = names;
  if (first === undefined) return [];
  const path = sources.find((source) => textOf(source).includes(first));
  const place = path ? placeAtOffset(path, textOf(path), textOf(path).indexOf(first)) : { path: sources[0] ?? "." };
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  const message = `The code reads ${names.slice(0, NAMES_SHOWN).join(", ")}${more} from the environment, and hosts pass only what is declared.`;
  return [{ ...place, severity: "warning", code: "variable-undeclared", message, fix }];
}

import { join } from "node:path";
import type { Issue } from "@tenon/contract/issue";
import { INHERITED_VARIABLES } from "@tenon/contract/variables";
import { type Place, placeAtOffset, readSource } from "../../place.ts";

/** Set by the system, a host or a tool, or read by a library for debugging. */
const NOT_SETTINGS =
  /^(?:(?:NODE|TENON|PLUGIN|CLAUDE|COMPOZY|XDG|LC|TERM|PYTHON)(?:_|$)|(?:DEBUG|CI|PWD|NO_COLOR|FORCE_COLOR|USERNAME|VITEST|JEST_WORKER_ID)$|[^A-Z])/;
/** These only look like the above, as `CLAUDE_API_KEY` and a blockchain's `NODE_URL` do. */
const OF_A_SERVICE = /^(?:NODE|CLAUDE)_\w*(?:KEY|TOKEN|SECRET|URL)$/;
const PYTHON_OR_GO_READ =
  /\b(?:getenv\(|environ(?:\.get\(|\[)|os\.(?:Getenv|LookupEnv)\()\s*["'](\w+)["'](?!\]\s*=[^=])/g;
const NAMES_SHOWN = 12;

/** Whether a variable is for the user to set, and is not yet among `settings`. */
export function couldBeSetting(name: string, settings: object): boolean {
  if (name in settings || INHERITED_VARIABLES.includes(name)) return false;
  return OF_A_SERVICE.test(name) || !NOT_SETTINGS.test(name);
}

/** The variables that Python or Go sources read. The bundler gives JavaScript's. */
export function variablesIn(dir: string, sources: string[]): string[] {
  const reads = sources.flatMap((path) => [...readSource(join(dir, path)).matchAll(PYTHON_OR_GO_READ)]);
  return reads.map(([, name = ""]) => name);
}

/** One warning for the variables that the code reads and no setting declares. */
export function undeclaredVariables(
  { dir, sources, read }: { dir: string; sources: string[]; read: string[] },
  settings: object,
  fix: string,
): Issue[] {
  const textOf = (path: string) => readSource(join(dir, path));
  const names = [...new Set(read)].filter((name) => couldBeSetting(name, settings));
  const [first] = names;
  if (first === undefined) return [];
  const offsetIn = (source: string) => textOf(source).search(new RegExp(`\\b${first.replace(/\W/g, ".")}\\b`));
  const path = sources.find((source) => offsetIn(source) >= 0);
  const place = path ? placeAtOffset(path, textOf(path), offsetIn(path)) : { path: sources[0] ?? "." };
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  const message = `The code reads ${names.slice(0, NAMES_SHOWN).join(", ")}${more} from the environment, and hosts pass only what is declared.`;
  return [{ ...place, severity: "warning", code: "variable-undeclared", message, fix }];
}

/** Finds a tool or a prompt by the first mention of its name in the sources, in whatever language. */
export function locator(dir: string, sources: string[], metadataFile?: string): (field: string) => Place {
  const [entry = metadataFile ?? "."] = sources;
  const find = (paths: string[], spellings: string[]): Place | undefined => {
    for (const path of paths) {
      const text = readSource(join(dir, path));
      const offset = spellings.map((spelling) => text.indexOf(spelling)).find((found) => found >= 0);
      if (offset !== undefined) return placeAtOffset(path, text, offset);
    }
    return undefined;
  };
  return (field) => {
    const [, member = "", name] = /^([^.]*)(?:\.(.+?)(?:\.(?:input|output)\b.*)?)?$/.exec(field) ?? [];
    const found = name
      ? find(member === "settings" ? ["server.json"] : sources, [
          `"${name}"`,
          `'${name}'`,
          `def ${name}(`,
          `env.${name}`,
        ])
      : member && metadataFile && find([metadataFile], [`"${member}":`, `${member} =`]);
    return found || { path: entry };
  };
}

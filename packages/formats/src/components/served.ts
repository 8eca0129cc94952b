// A package's commands and rules as tenon's own host serves them, whichever host they were written for.
import { type Component, componentsOf, type Package } from "@tenon/contract/package";
import { formatNamed } from "../hosts/index.ts";
import { Folder } from "../package/folder.ts";
import { ARGUMENTS, bodyFor, ruleText, withNotes } from "./prose.ts";

const inOneForm = new WeakMap<Package, Component[]>();

export function servedOf(pkg: Package, kind: "command" | "agent" | "rule"): Component[] {
  const adopt = formatNamed(pkg.format).asProject?.adopt;
  const components =
    inOneForm.get(pkg) ??
    pkg.components.map((each) => (adopt && each.kind !== "skill" ? adopt(each, Folder.open(pkg.root)) : each));
  inOneForm.set(pkg, components);
  return componentsOf({ components }, kind);
}

/** With what the user typed after its name. As on Claude Code, a command with no place for that has it at the end. */
export function commandText(command: Component, root: string, typed: string): string {
  const pieces = bodyFor(command, { args: ARGUMENTS, root }).body.split(/\$ARGUMENTS(?![[\w])/);
  return withNotes(pieces.join(typed), [pieces.length === 1 && typed !== "" && `Arguments: ${typed}`]).trim();
}

/** The program's own instructions, and then the rules. */
export function instructionsOf(pkg: Package, withRules: boolean = true): string[] {
  const rules = (withRules ? servedOf(pkg, "rule") : []).map((rule) => ruleText(rule, { root: pkg.root }));
  return [pkg.declared?.instructions ?? "", ...rules].map((text) => text.trim()).filter(Boolean);
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GENERATION_FILE } from "@tenon/contract/generation";
import { HOOK_NAMES, TOOL_KINDS } from "@tenon/contract/hooks";
import { fieldsIn, jsonIn, listIn } from "@tenon/contract/loose";
import { shellWord } from "@tenon/contract/shell";
import type { Guard } from "@tenon/formats/connect/plugin";
import type { HostedExtension } from "../core/extension.ts";
import type { Instance } from "../core/instance.ts";
import type { Decision, Happening } from "./chain.ts";
import { isForCall } from "./command.ts";

/** It is on, and so are its hooks, but its files cannot be used. */
export function isUnloaded({ extension, deployment }: Instance): boolean {
  return extension.enabled && extension.loadFailure !== undefined && !deployment && extension.runsHooks;
}

/** The refusal of a guard that fails closed and cannot be loaded. Its tenon.json is trusted for nothing but that. */
export function refusalOfUnloaded({ name, extension }: Instance, happening: Happening): Decision["ending"] {
  const guards = unloadedGuards(extension).some((it) => it.name === happening.point && isForCall(it, happening, name));
  const cause = `It fails closed, and ${name} cannot be loaded. ${extension.loadFailure?.message}`;
  const deny = `${cause} Mend it, or turn it off with \`tenon disable ${shellWord(name)}\`.`;
  return guards ? { hook: { label: `${name}:${happening.point}` }, answer: { deny } } : undefined;
}

export function unloadedGuards({ name: extension, release }: HostedExtension): Guard[] {
  return declaredIn(release?.dir).flatMap((hook) => {
    const { name: event, on, failClosed } = fieldsIn(hook) ?? {};
    const name = HOOK_NAMES.find((known) => known === event);
    const toolKinds = Array.isArray(on) ? TOOL_KINDS.filter((kind) => on.includes(kind)) : undefined;
    return name && failClosed === true ? { extension, name, toolKinds } : [];
  });
}

function declaredIn(dir: string | undefined): unknown[] {
  try {
    return dir ? listIn(fieldsIn(jsonIn(readFileSync(join(dir, GENERATION_FILE), "utf8")))?.hooks) : [];
  } catch {
    return [];
  }
}

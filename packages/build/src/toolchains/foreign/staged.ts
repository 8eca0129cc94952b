import { join } from "node:path";
import type { Setting } from "@tenon/contract/description";
import type { Program } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import type { Launch } from "@tenon/contract/package";
import { INHERITED_VARIABLES } from "@tenon/contract/variables";
import { inherit } from "@tenon/formats/kit/launch";
import type { Job } from "../toolchain.ts";
import type { Metadata } from "./metadata.ts";

/** Where a toolchain puts files that might otherwise take the place of a manifest. */
export const PROGRAM_DIR = "program";

const UNSET_VALUE = "not-set-while-building";

/** A program that is in the staging folder, and has not yet said what it is. */
export interface Staged {
  program: Omit<Program, "protocol">;
  metadata?: Metadata;
  /** The name of last resort, before the folder's. */
  fallbackName?: string;
  /** The author's source files, the entry first. Findings point into them. */
  sources: string[];
  issues?: Issue[];
  /** What to run to describe it, when that is not the program itself. */
  standIn?: { command: string; args: string[] };
  /** How to get the interpreter, should it be missing. */
  install?: string;
}

/** Starts it with the bare environment that hosts give, so that what works here works there. */
export function trialLaunch(
  { stagingDir }: Job,
  { program, standIn }: Staged,
  settings: Record<string, Setting>,
): { launch: Launch; secrets: string[] } {
  const env = inherit(process.env as Record<string, string>, [...INHERITED_VARIABLES, ...Object.keys(settings)]);
  const secrets = Object.entries(settings).flatMap(([name, { secret }]) => (secret && env[name]) || []);
  for (const [name, setting] of Object.entries(settings)) {
    const value = env[name] || setting.default || (setting.required ? UNSET_VALUE : undefined);
    if (value) env[name] = value;
  }
  const entry = join(stagingDir, program.entry);
  const own = program.interpreter ? { command: program.interpreter, args: [entry] } : { command: entry, args: [] };
  const { command, args } = standIn ?? own;
  return { launch: { command, args: [...args, ...program.args], cwd: stagingDir, env }, secrets };
}

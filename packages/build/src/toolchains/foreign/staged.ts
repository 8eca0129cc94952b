import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchStaged } from "@tenon/client/start";
import type { Setting } from "@tenon/contract/description";
import { TenonError } from "@tenon/contract/error";
import type { Program } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import type { Launch } from "@tenon/contract/package";
import { pickVariables } from "@tenon/contract/variables";
import { withIssuesFromOutput } from "../output-issues.ts";
import type { Job } from "../toolchain.ts";
import type { Metadata, RegistryListing } from "./metadata.ts";

/** Where a toolchain puts files that might otherwise take the place of a manifest. */
export const PROGRAM_DIR = "program";

const UNSET_VALUE = "not-set-while-building";
/** A database's client refuses an address of another kind. */
const SCHEMES = { mongodb: /MONGO/, redis: /REDIS/, mysql: /MYSQL/, postgres: /POSTGRES|^PG|^DATABASE_UR/ };

/** A program that is in the staging folder, and has not yet said what it is. */
export interface Staged {
  program: Omit<Program, "protocol">;
  metadata?: Metadata;
  /** The name of last resort, before the folder's. */
  fallbackName?: string;
  /** The author's source files, the entry first. Findings point into them. */
  sources: string[];
  /** The environment variables that they read, if the toolchain knows. */
  variables?: string[];
  /** The arguments to try, should the program's own not make it serve. */
  otherArgs?: string[];
  issues?: Issue[];
  /** What to run to describe it, when that is not the program itself. */
  standIn?: { command: string; args: string[] };
  /** How to get the interpreter, should it be missing. */
  install?: string;
}

/**
 * Starts it with the bare environment that hosts give, so that what works here works there. The server itself chose the
 * names in `demanded`, so they get a stand-in, and never the shell's value.
 */
export function trialLaunch(
  { stagingDir }: Job,
  { program, standIn }: Staged,
  { settings, args: words }: RegistryListing,
  demanded: string[],
): { launch: Launch; secrets: string[] } {
  const env = pickVariables(process.env, Object.keys(settings));
  const secrets = Object.entries(settings).flatMap(([name, { secret }]) => (secret && env[name]) || []);
  // A server is likely to check that its folder exists.
  for (const part of words.flat())
    if (typeof part !== "string" && part.isPath) env[part.setting] ||= settings[part.setting]?.default ?? tmpdir();
  for (const [name, setting] of Object.entries(settings)) {
    const value = env[name] || setting.default || (setting.required ? standInFor(name, setting) : undefined);
    if (value) env[name] = value;
  }
  for (const name of demanded) env[name] ||= standInFor(name, settings[name] ?? {});
  const entry = join(stagingDir, program.entry);
  const own = program.interpreter ? { command: program.interpreter, args: [entry] } : { command: entry, args: [] };
  const { command, args } = standIn ?? own;
  const given = words.map((word) => word.map((part) => (typeof part === "string" ? part : env[part.setting])).join(""));
  return { launch: launchStaged({ command, args: [...args, ...given], env }, stagingDir), secrets };
}

/** A value that the server is likely to start with. */
function standInFor(name: string, { type, choices }: Setting): string {
  if (choices?.[0] !== undefined) return choices[0];
  if (type === "boolean") return "false";
  if (type === "number" || /(?:^|_)PORT$/.test(name)) return "1";
  if (/(?:^|_)(?:URL|URI|ENDPOINT)$/.test(name)) {
    const [scheme = "https"] = Object.entries(SCHEMES).find(([, names]) => names.test(name)) ?? [];
    return `${scheme}://${UNSET_VALUE}.invalid`;
  }
  return /_(?:DIR|DIRECTORY|FOLDER|ROOT|PATH)$/.test(name) ? tmpdir() : UNSET_VALUE;
}

/** Turns a failed start into a failed build, with the fix that suits an author and the warnings that may explain it. */
export function describeFailure(
  error: TenonError,
  dir: string,
  { install, issues }: Staged,
  listing: RegistryListing,
): TenonError {
  const { message, details } = error;
  const [code, fix] = adviceFor(error, listing, install);
  return withIssuesFromOutput(
    new TenonError(code, message, { fix, details, issues: issues?.length ? issues : undefined }),
    dir,
    String(details?.stderr ?? ""),
  );
}

function adviceFor(
  { code, message, details, fix }: TenonError,
  { args, settings }: RegistryListing,
  install?: string,
): [string, string | undefined] {
  const serve = `Started with ${args.length > 0 ? "those" : "no"} arguments, it must serve MCP on stdin and stdout`;
  const declare = "If it needs arguments or environment variables, declare them in server.json.";
  if (code === "start_timeout") {
    return ["describe_timeout", `${serve}, and flush each answer. ${declare} If it is only slow, raise --timeout.`];
  }
  if (code !== "start_failed") return [code, fix];
  if (/could not be started: .* is not on PATH/.test(message)) return ["toolchain_missing", install ?? fix];
  if (details?.exit_code === 0) return ["describe_failed", `${serve}. ${declare}`];
  const unset = Object.keys(settings).filter((name) => settings[name]?.required && !process.env[name]);
  const standIns =
    unset.length > 0 ? ` It was given a stand-in for ${unset.join(", ")}: set a real value in your shell.` : "";
  return ["describe_failed", `Correct what its output shows. ${declare}${standIns}`];
}

import { rmSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { listTree } from "@tenon/artifact/tree";
import { type Description, emptyDescription, type Setting } from "@tenon/contract/description";
import { isTenonError, TenonError } from "@tenon/contract/error";
import type { Program } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import type { Launch, Protocol } from "@tenon/contract/package";
import { PROGRAM_ENV } from "@tenon/formats/compozy/launch";
import { inherit } from "@tenon/formats/launching";
import { redactor } from "@tenon/runtime/redact";
import type { Compiled, Job } from "../../toolchain.ts";
import { withIssuesFromOutput } from "../output-issues.ts";
import { askCompozy } from "./ask-compozy.ts";
import { askOverMcp } from "./ask-mcp.ts";
import { identityFrom } from "./identity.ts";
import { locator } from "./locate.ts";
import { type Listing, type Metadata, pluginIdentity, readListing } from "./metadata.ts";

/** Where a toolchain puts files that might otherwise take the place of a manifest. */
export const PROGRAM_DIR = "program";

const STAND_IN = "not-set-while-building";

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

interface Answered {
  protocol: Protocol;
  description: Description;
  issues: Issue[];
}

/**
 * Finds out which protocol a staged program speaks, and what it offers. MCP is tried first: a Compozy program refuses
 * it at once, whereas an MCP server may take `__describe` for a path, or never exit.
 */
export async function describeForeign(job: Job, staged: Staged): Promise<Compiled> {
  const listing = readListing(job.dir);
  const program = { ...staged.program, args: listing.args.length > 0 ? listing.args : staged.program.args };
  const before = new Set(listTree(job.stagingDir).map(({ path }) => path));
  const { protocol, description, issues } = await ask(job, { ...staged, program }, listing);
  const locate = locator(job.dir, staged.sources, staged.metadata?.file);
  const written = listTree(job.stagingDir).filter(({ path }) => !before.has(path));
  for (const { path } of written) rmSync(join(job.stagingDir, path));
  const writes = written.slice(0, 1).map(
    ({ path }): Issue => ({
      ...locate(""),
      code: "writes-into-generation",
      severity: "warning",
      message: `On starting, the server wrote ${path} into its generation, and one that has changed is refused.`,
      fix: "Write to a temporary folder, the user's home, or the folder that PLUGIN_DATA names.",
    }),
  );
  return {
    description,
    program: { protocol, ...program },
    issues: [...(staged.issues ?? []), ...issues, ...writes],
    locate,
  };
}

async function ask(job: Job, staged: Staged, { identity, settings }: Listing): Promise<Answered> {
  const { launch, secrets } = launchOf(job, staged, settings);
  const hideSecrets = redactor(secrets);
  // The staging folder is gone by the time anyone reads the error, so its paths are turned into the project's.
  const redact = (text: string) =>
    hideSecrets(text)
      .replaceAll(join(job.stagingDir, PROGRAM_DIR) + sep, "")
      .replaceAll(job.stagingDir + sep, "");
  const options = { signal: job.signal, timeoutMs: job.timeoutMs, redact };
  try {
    const answer = await askOverMcp(launch, options);
    const fallbacks = [{ name: staged.fallbackName }, { name: basename(job.dir) }];
    const known = identityFrom([
      staged.metadata?.identity ?? {},
      identity,
      pluginIdentity(job.dir),
      answer.identity,
      ...fallbacks,
    ]);
    const description = { ...emptyDescription(known), ...answer.offers, settings };
    // A server may list what it was given, and no secret may reach a generation.
    return { protocol: "mcp", description: hideIn(description, hideSecrets), issues: [] };
  } catch (error) {
    job.signal.throwIfAborted();
    if (!isTenonError(error)) throw error;
    const found = error.code === "start_failed" ? await askCompozy(launch, options, error) : undefined;
    if (found) return { protocol: "compozy", ...found };
    throw withIssuesFromOutput(explained(error, staged), job.dir, String(error.details?.stderr ?? ""));
  }
}

/** The bare environment that hosts give, so that what works here works there. */
function launchOf(job: Job, staged: Staged, settings: Record<string, Setting>): { launch: Launch; secrets: string[] } {
  const env = inherit(process.env as Record<string, string>, [...PROGRAM_ENV, ...Object.keys(settings)]);
  const secrets = Object.entries(settings).flatMap(([name, { secret }]) => (secret && env[name]) || []);
  for (const [name, setting] of Object.entries(settings)) {
    const value = env[name] || setting.default || (setting.required ? STAND_IN : undefined);
    if (value) env[name] = value;
  }
  const { interpreter, entry, args } = staged.program;
  const path = join(job.stagingDir, entry);
  const start = staged.standIn ?? (interpreter ? { command: interpreter, args: [path] } : { command: path, args: [] });
  return { launch: { command: start.command, args: [...start.args, ...args], cwd: job.stagingDir, env }, secrets };
}

function hideIn(description: Description, hide: (text: string) => string): Description {
  return JSON.parse(JSON.stringify(description), (_, value) => (typeof value === "string" ? hide(value) : value));
}

function explained({ code, message, details, fix }: TenonError, { install }: Staged): TenonError {
  const failure = (as: string, advice: string | undefined) => new TenonError(as, message, { fix: advice, details });
  if (/could not be started: .* is not on PATH/.test(message)) return failure("toolchain_missing", install ?? fix);
  if (code === "start_timeout") {
    return failure(
      "describe_timeout",
      "It must serve MCP on stdin and stdout, and flush each answer. If it is only slow, raise --timeout.",
    );
  }
  if (code !== "start_failed") return failure(code, fix);
  if (details?.exit_code === 0)
    return failure("describe_failed", "Started with no arguments, it must serve MCP on stdin and stdout.");
  return failure(
    "describe_failed",
    "Correct what its output shows. If it needs arguments or environment variables, declare them in server.json.",
  );
}

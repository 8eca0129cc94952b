import { basename, join, sep } from "node:path";
import { type Description, emptyDescription } from "@tenon/contract/description";
import { isTenonError } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import type { Protocol } from "@tenon/contract/package";
import { type Redact, redactor } from "@tenon/runtime/redact";
import type { Place } from "../../place.ts";
import { askCompozy } from "../../wing.ts";
import type { Compiled, Job } from "../toolchain.ts";
import { type Word, withArguments } from "./arguments.ts";
import { askOverMcp, type McpOffer } from "./ask-mcp.ts";
import { DEMANDED_SETTING, demandedWarning, startWithDemanded } from "./demanded.ts";
import { identityFrom, UNKNOWN_VERSION } from "./identity.ts";
import { pluginIdentity, type RegistryListing, readListing } from "./metadata.ts";
import { locator, undeclaredVariables, variablesIn } from "./sources.ts";
import { describeFailure, PROGRAM_DIR, type Staged, trialLaunch } from "./staged.ts";
import { keepAsItIs } from "./written.ts";

/** A finding with no `path` is placed by its `field`. */
type Finding = Omit<Issue, "path"> & Partial<Place>;

interface Answered {
  protocol: Protocol;
  description: Description;
  issues: Finding[];
}

/** Finds out which protocol a staged program speaks, and what it offers. */
export async function describeForeign(job: Job, staged: Staged): Promise<Compiled> {
  const listing = readListing(job.dir);
  const read = staged.variables ?? variablesIn(job.dir, staged.sources);
  const putBack = keepAsItIs(job.stagingDir);
  let written: string[] = [];
  const askWith = async (args: Word[]) => {
    const start = (demanded: string[]) => ask(job, staged, { ...listing, args }, demanded);
    const answer = await start([]).catch((refusal) =>
      startWithDemanded(refusal, { declared: listing.settings, read }, start),
    );
    return { args, ...answer };
  };
  const plain = (args: string[]) => args.map((word) => [word]);
  const isListed = listing.args.length > 0;
  const { args, protocol, description, issues } = await askWith(isListed ? listing.args : plain(staged.program.args))
    .catch((error) =>
      isListed || !staged.otherArgs
        ? Promise.reject(error)
        : askWith(plain(staged.otherArgs)).catch(() => Promise.reject(error)),
    )
    .finally(() => {
      written = putBack();
    });
  const locate = locator(job.dir, staged.sources, staged.metadata?.file);
  const declare =
    protocol === "mcp"
      ? 'Declare each that it needs in server.json, under "environmentVariables".'
      : "List each that it needs in requires_env.";
  const findings = [
    ...(staged.issues ?? []),
    ...issues,
    ...undeclaredVariables({ dir: job.dir, sources: staged.sources, read }, description.settings, declare),
    ...written.slice(0, 1).map(wroteBesideItself),
  ];
  const program = withArguments(staged.program, args, listing.settings, job.stagingDir);
  const placed = findings.map((found) => (found.path ? (found as Issue) : { ...locate(found.field ?? ""), ...found }));
  return { description, program: { protocol, ...program }, issues: placed, locate };
}

/** MCP goes first: a Compozy program refuses it at once, but an MCP server may take `__describe` for a path, or hang. */
async function ask(job: Job, staged: Staged, listing: RegistryListing, demanded: string[]): Promise<Answered> {
  const { launch, secrets } = trialLaunch(job, staged, listing, demanded);
  const hideSecrets = redactor(secrets);
  // The staging folder is gone by the time anyone reads an error, so its paths are turned into the project's.
  const folders = [join(job.stagingDir, PROGRAM_DIR), job.stagingDir];
  const redact = (text: string) =>
    folders.reduce((rest, folder) => rest.replaceAll(folder + sep, ""), hideSecrets(text));
  const options = { signal: job.signal, timeoutMs: job.timeoutMs, redact };
  try {
    const offer = await askOverMcp(launch, options);
    const known = [staged.metadata?.identity ?? {}, listing.identity, pluginIdentity(job.dir), offer.identity];
    const identity = identityFrom([...known, { name: staged.fallbackName }, { name: basename(job.dir) }]);
    const inferred = demanded.filter((name) => !(name in listing.settings));
    const settings = { ...listing.settings, ...Object.fromEntries(inferred.map((name) => [name, DEMANDED_SETTING])) };
    const description = { ...emptyDescription(identity), ...offer.offers, settings };
    const issues = [...inferred.map(demandedWarning), ...shortcomings(description, offer)];
    return { protocol: "mcp", description: hideIn(description, hideSecrets), issues };
  } catch (error) {
    job.signal.throwIfAborted();
    if (!isTenonError(error)) throw error;
    const mayBeCompozy = error.code === "start_failed" && demanded.length === 0;
    const found = mayBeCompozy ? await askCompozy(launch, options, error) : undefined;
    if (!found) throw describeFailure(error, job.dir, staged, listing);
    return { protocol: "compozy", ...found };
  }
}

/** A server may list what it was given, and no secret may reach a generation. */
function hideIn(description: Description, hide: Redact): Description {
  return JSON.parse(JSON.stringify(description), (_, value) => (typeof value === "string" ? hide(value) : value));
}

function shortcomings({ version }: Description, { untyped }: McpOffer): Finding[] {
  const findings = untyped.map((name) => ({
    field: `tools.${name}`,
    code: "schema-root-not-object",
    message: `The input schema of "${name}" lacks "type": "object". Some hosts then drop all of a server's tools.`,
    fix: 'Add "type": "object" at the top of the schema.',
  }));
  if (version === UNKNOWN_VERSION) {
    findings.push({
      field: "version",
      code: "version-unknown",
      message: `Neither the project nor the server gives a version, so it is ${version}. Hosts update only when it rises.`,
      fix: "Give one in package.json, pyproject.toml or the server's own info.",
    });
  }
  return findings.map((finding) => ({ ...finding, severity: "warning" }));
}

function wroteBesideItself(path: string): Finding {
  const message = `On starting, the server wrote ${path} beside itself. Under any host but tenon's, an update loses that.`;
  const fix = "Write to a temporary folder, the user's home, or the folder that PLUGIN_DATA names.";
  return { code: "writes-into-generation", severity: "warning", message, fix };
}

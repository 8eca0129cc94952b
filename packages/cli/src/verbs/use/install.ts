import { endpointOf } from "@tenon/artifact/github/endpoint";
import { type PackageSource, parseSource } from "@tenon/artifact/sources/source";
import { toFailure } from "@tenon/contract/error";
import type { Update } from "@tenon/contract/review";
import { shellWord } from "@tenon/contract/shell";
import { chooseAgents } from "@tenon/host/remote/agents/choose";
import { openDaemon, type ScopeFlags } from "@tenon/host/remote/daemon";
import { type InstallOptions, rowOf, update } from "@tenon/host/remote/install";
import { installAndSave, installUnsaved, lockedEntry, lockedInstalls } from "@tenon/host/remote/lock";
import { lastBuildOf } from "../../last-build.ts";
import { anyFailed, renderAgents } from "../../output/agents.ts";
import { changeLines } from "../../output/changes.ts";
import { lines, renderFailure, shortHash, warning } from "../../output/human.ts";
import { renderStanding } from "../../output/review.ts";
import { bold, cyan, dim, green, yellow } from "../../output/style.ts";
import type { Outcome, Terminal } from "../../output/terminal.ts";
import { reportOn } from "../../output/terminal.ts";
import { type RunVerb, usageError } from "../../verb.ts";
import { consentOn, followOn } from "./approve.ts";

interface InstallFlags extends ScopeFlags {
  yes?: boolean;
  version?: string;
  asset?: string;
  subdir?: string;
  plugin?: string;
  sha256?: string;
  into?: string;
  save?: boolean;
  scope?: string;
}

export const installVerb: RunVerb<InstallFlags> = async ([text], flags, terminal) => {
  if (text === undefined) return installLocked(flags, terminal);
  const { version: ref, asset, subdir } = flags;
  const source = parseSource(text, {
    cwd: process.cwd(),
    api: () => endpointOf(process.env).api,
    ref,
    asset,
    subdir,
  });
  if (flags.scope && !flags.into) throw usageError("--scope is for agents.", "Name them, as in --into claude.");
  const into = flags.into === undefined ? undefined : await chooseAgents(flags.into, flags);
  const installed = await (flags.save ? installAndSave : installUnsaved)(
    { ...source, plugin: flags.plugin },
    { ...optionsFor(flags, terminal), into },
  );
  const isDeclined = into ? !installed.installed_in : flags.save && installed.approval !== "trusted_enabled";
  const human = lines(
    renderStanding("Installed", installed),
    isDeclined &&
      warning(`${into ? "No agent was given it" : "It was not saved"}. Run the command again and agree, or add --yes.`),
  );
  return { data: installed, human, failed: isDeclined || anyFailed(installed) };
};

async function installLocked(flags: InstallFlags, terminal: Terminal): Promise<Outcome> {
  const forSource = ["version", "asset", "subdir", "plugin", "sha256", "into", "scope", "save"] as const;
  const given = forSource.find((flag) => flags[flag] !== undefined);
  if (given) throw usageError(`--${given} needs a source.`, "Give one, or leave the flag out to install tenon.lock.");
  const options = optionsFor(flags, terminal);
  const outcomes: Outcome[] = [];
  let isDeclined = false;
  const consent: InstallOptions["consent"] = async (...shown) => {
    isDeclined = !(await options.consent(...shown));
    return !isDeclined;
  };
  for (const [name, run] of lockedInstalls({ ...options, consent })) {
    isDeclined = false;
    // One of several that fails does not stop the others.
    try {
      const data = await run();
      const unasked =
        isDeclined && warning(`You have not agreed to ${name}. Run \`tenon install\` again and agree, or add --yes.`);
      outcomes.push({
        data,
        human: lines(renderStanding("Installed", data), unasked),
        failed: isDeclined || anyFailed(data),
      });
    } catch (cause) {
      const error = toFailure(cause);
      outcomes.push({ data: { name, error }, human: `${bold(name)} ${renderFailure(error)}`, failed: true });
    }
  }
  return {
    data: outcomes.map(({ data }) => data),
    human: lines(...outcomes.map(({ human }) => human)),
    failed: outcomes.some(({ failed }) => failed),
  };
}

type UpdateFlags = InstallFlags & { all?: boolean; check?: boolean };

export const updateVerb: RunVerb<UpdateFlags> = async ([name, path], flags, terminal) => {
  if (name ? flags.all : !flags.all && !flags.check) {
    throw usageError("update takes either a name or --all.", "Run `tenon update <name>` or `tenon update --all`.");
  }
  if (flags.version && !name) throw usageError("--version is for one extension.", "Give its name.");
  const source = sourceToUpdateFrom(path, flags);
  const { installs } = await (await openDaemon(flags)).request(name ? "GET /api/installs/:name" : "GET /api/installs", {
    name,
  });
  const rows: Update[] = [];
  for (const record of installs) {
    // One of several that fails does not stop the others.
    const failed = (error: unknown): Update | Promise<never> =>
      name ? Promise.reject(error) : { ...rowOf(record), status: "failed", error: toFailure(error) };
    const options = optionsFor(flags, terminal);
    const locked = flags.check ? undefined : lockedEntry(record.name, flags, options);
    const row = await update(record, { version: flags.version, source }, options).catch(failed);
    rows.push(row);
    // Also when it is current, which an update from another workspace may have made it.
    if (row.status !== "failed" && row.approval === "trusted_enabled") locked?.follow();
  }
  const again = path ? [path, ...(flags.subdir ? ["--subdir", flags.subdir] : [])] : [];
  const human =
    rows.map((row) => lines(renderUpdate(row, again), renderAgents(row))).join("\n") || "Nothing is installed.";
  return { data: rows, human, failed: rows.some((row) => row.status === "failed" || anyFailed(row)) };
};

function sourceToUpdateFrom(path: string | undefined, flags: UpdateFlags): PackageSource | undefined {
  if (path === undefined) {
    const given = (["subdir", "sha256"] as const).find((flag) => flags[flag] !== undefined);
    if (given) throw usageError(`--${given} needs a path.`, "Give the archive after the extension's name.");
    return undefined;
  }
  const api = (): string => endpointOf(process.env).api;
  const source = parseSource(path, { cwd: process.cwd(), api, ref: flags.version, subdir: flags.subdir });
  if ("path" in source) return source;
  throw usageError(
    `update takes an archive or a folder on this machine, not ${path}.`,
    "For another release of its own source, give --version. Otherwise download the archive, and give its path.",
  );
}

/** `again` is what follows the name in the command that fetches the same files. */
function renderUpdate(row: Update, again: string[]): string {
  const { name, status, approval, current_version, latest_version, changes, error } = row;
  if (error) return `${bold(name)} ${renderFailure(error)}`;
  // A plugin may have no version, or keep one through many changes.
  const newest = latest_version === current_version ? shortHash(row.generation_hash ?? "") : latest_version;
  const step = `${bold(name)} ${current_version} → ${newest}`;
  const waits =
    approval === "trusted_enabled"
      ? ""
      : `${yellow("The new files do not run until you approve them:")} ${cyan(`tenon approve ${shellWord(name)}`)}`;
  if (status === "current") return `${bold(name)} ${latest_version} ${dim("is current.")} ${waits}`.trimEnd();
  if (status === "updated") return waits ? `Fetched ${step}. ${waits}` : `${green("Updated")} ${step}`;
  return [
    `${step} ${yellow("is available:")} ${cyan(`tenon update ${[name, ...again].map((word) => shellWord(word)).join(" ")}`)}`,
    ...(changes ? changeLines(changes, row) : []),
  ].join("\n  ");
}

function optionsFor(flags: UpdateFlags, terminal: Terminal): InstallOptions {
  return {
    ...flags,
    ...followOn(terminal),
    into: undefined,
    consent: consentOn(terminal, Boolean(flags.yes)),
    ...reportOn(terminal),
    builtFrom: (folder) => lastBuildOf(folder, "installed", terminal),
  };
}

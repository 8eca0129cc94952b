import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { verifyGeneration } from "@tenon/artifact/generation";
import { TenonError, toFailure } from "@tenon/contract/error";
import type { GenerationManifest } from "@tenon/contract/generation";
import type { Issue } from "@tenon/contract/issue";
import { selectHosts, selectTargets } from "@tenon/formats/hosts/index";
import { tenonFormat } from "@tenon/formats/hosts/tenon/format";
import { type AgentHost, shownName } from "@tenon/formats/kit/agent-host";
import { installHints } from "@tenon/formats/kit/hints";
import { readPackage } from "@tenon/formats/package/read";
import { leftOut } from "@tenon/formats/portability/left-out";
import { nameIssues } from "@tenon/formats/portability/names";
import { generationOf } from "../../pipeline/resolve.ts";
import { existingFolder, isProject } from "../../project.ts";
import { type Check, type DoctorReport, type HostReport, worstOf } from "./report.ts";
import { type Trial, tryTarget } from "./trial.ts";

export interface DoctorOptions {
  dir: string;
  targets?: string[];
  /** For each server's start. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** Starts a package as each of its hosts would, and says what each of them would make of it. */
export async function doctor(options: DoctorOptions): Promise<DoctorReport> {
  const { dir, issues } = await packageAt(options);
  const { package: pkg, formats, issues: findings } = readPackage(dir);
  const manifest = pkg?.format === "tenon" ? (pkg.declared as GenerationManifest) : undefined;
  // A target whose files have gone from a generation is tried too, and fails.
  const expected = manifest ? installHints(manifest, dir).map(({ target }) => target) : formats;
  const targets = selectTargets(options.targets ?? expected.filter((id) => id !== tenonFormat.id));
  if (targets.length === 0)
    throw new TenonError("package_invalid", `${dir} holds no host's manifest.`, {
      issues: findings,
      fix: "Build it again.",
    });

  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "tenon-doctor-")));
  try {
    const trials = await Promise.all(
      targets.map((target) => tryTarget(dir, target, { ...options, manifest, scratch })),
    );
    const hosts = selectHosts(options.targets ?? targets.map(({ id }) => id)).flatMap((host) =>
      trials.filter(({ target }) => target.id === host.target).map((trial) => hostReport(host, trial, manifest)),
    );
    return { name: pkg?.name, generation_dir: dir, ok: hosts.every(({ ok }) => ok), hosts, issues };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Hosts do not check a generation's hash, so one that was altered is tried as it is. */
async function packageAt({ dir: path, signal }: DoctorOptions): Promise<{ dir: string; issues: Issue[] }> {
  const dir = existingFolder(path);
  if (isProject(dir)) {
    const { generationDir, issues } = await generationOf(dir, { signal });
    return { dir: generationDir, issues };
  }
  try {
    verifyGeneration(dir);
    return { dir, issues: [] };
  } catch (error) {
    const { message, fix = "Build it again." } = toFailure(error);
    return { dir, issues: [{ path: ".", code: "generation-modified", severity: "warning", message, fix }] };
  }
}

function hostReport(host: AgentHost, { checks, pkg, served }: Trial, manifest?: GenerationManifest): HostReport {
  const name = pkg?.name ?? "";
  const naming = served.flatMap(({ server, tools }) => nameIssues({ name, tools }, [host], server).map(asCheck));
  const all = { ...checks, tools: worstOf([checks.tools, ...naming]) };
  return {
    host: host.id,
    title: host.title,
    target: host.target,
    ok: Object.values(all).every(({ status }) => status !== "failed"),
    checks: all,
    tools: served.flatMap(({ server, tools }) => tools.map((tool) => shownName(host, name, tool.name, server))),
    name_addition: host.naming.adds,
    notes: manifest ? notesOn(host, manifest, Boolean(pkg && existsSync(join(pkg.root, "skills")))) : [],
  };
}

function asCheck({ severity, message, fix }: Issue): Check {
  return { status: severity === "error" ? "failed" : "warning", message, fix };
}

function notesOn(host: AgentHost, manifest: GenerationManifest, hasSkills: boolean): string[] {
  const ignored = manifest.hooks.flatMap(
    ({ name }) => host.hooks?.ignores?.[name]?.map((intent) => `"${intent}" from ${name}`) ?? [],
  );
  const lost = leftOut(manifest, hasSkills, host);
  return [
    ...(lost.length > 0 ? [`does not get ${lost.join(", ")}`] : []),
    ...(ignored.length > 0 ? [`ignores ${ignored.join(", ")}`] : []),
  ];
}

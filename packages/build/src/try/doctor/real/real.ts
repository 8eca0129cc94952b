import { availableParallelism } from "node:os";
import { TenonError } from "@tenon/contract/error";
import { agentClis } from "@tenon/formats/hosts/clis";
import type { AgentCli } from "@tenon/formats/kit/agent-cli";
import pLimit from "p-limit";
import { candidatesFor, type FoundAgent, findAgent } from "../../rig/find.ts";
import { openSandbox } from "../../rig/sandbox.ts";
import { type AgentReport, failedBy, NONE, REAL_CHECKS, type RealReport } from "../report.ts";
import { rehearse, type Subject } from "./rehearse.ts";

/** For each of a host's commands. */
const TIMEOUT_MS = 120_000;

export interface RealOptions {
  /** The hosts were named, so one that is not installed is an error. */
  areNamed: boolean;
  signal?: AbortSignal;
  onProgress?(text: string): void;
}

/** Runs the package in each of its hosts that is on this machine, and reports what reached the model. */
export async function tryForReal(subjects: Subject[], options: RealOptions): Promise<RealReport> {
  const runs = subjects.flatMap((subject) =>
    agentClis.filter(({ host }) => host === subject.host.id).map((cli) => ({ cli, subject })),
  );
  // A host that starves the machine makes another's hooks time out.
  const limit = pLimit(Math.max(2, Math.floor(availableParallelism() / 2)));
  // Each is left to remove its scratch home, even after an interruption.
  const settled = await Promise.allSettled(
    runs.map(({ cli, subject }) => limit(() => tryAgent(cli, subject, options))),
  );
  const agents = settled.flatMap((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value ?? [];
  });
  const absent = runs.map(({ cli }) => cli).filter(({ host }) => !agents.some((agent) => agent.host === host));
  const titles = subjects
    .filter(({ host }) => absent.some((cli) => cli.host === host.id))
    .map(({ host }) => host.title);
  if (agents.length > 0 && !(options.areNamed && absent.length > 0)) return { agents, not_installed: titles };
  const programs = [...new Set((runs.length > 0 ? absent : agentClis).map(({ programs }) => programs.at(-1)))].join(
    ", ",
  );
  throw runs.length > 0
    ? new TenonError("agent_not_found", `No program of ${titles.join(", ")} is on PATH.`, {
        fix: `Put an agent's program (${programs}) on PATH, or leave out --real.`,
      })
    : new TenonError("agent_not_found", "None of these hosts has a command line that --real can run.", {
        fix: `It runs ${programs}. Add one of them to --target, or leave out --real.`,
      });
}

async function tryAgent(cli: AgentCli, subject: Subject, options: RealOptions): Promise<AgentReport | undefined> {
  const { signal, onProgress } = options;
  const path = process.env.PATH ?? "";
  signal?.throwIfAborted();
  if (candidatesFor(cli, path).length === 0) return undefined;
  const sandbox = await openSandbox({ path, timeoutMs: TIMEOUT_MS, signal });
  const checks = Object.fromEntries(REAL_CHECKS.map((name) => [name, NONE])) as AgentReport["checks"];
  let found: FoundAgent | undefined;
  try {
    found = await findAgent(cli, sandbox);
    if (!found) return undefined;
    const say = (doing: string) => onProgress?.(`${cli.title}: ${doing}`);
    Object.assign(checks, await rehearse(sandbox, cli, found.program, subject, say));
  } catch (error) {
    signal?.throwIfAborted();
    checks.session = failedBy(error);
    if (!found)
      checks.session.fix = "It must start with an empty HOME. Put the program itself, not a shim, first on PATH.";
  } finally {
    await sandbox.close();
  }
  const ok = Object.values(checks).every(({ status }) => status !== "failed");
  onProgress?.(`${cli.title}: ${ok ? "passed" : "failed"}`);
  const { id: agent, host, title } = cli;
  return { agent, host, title, version: found?.version, ok, isolation: sandbox.isolation, checks };
}

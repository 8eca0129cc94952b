import { mkdirSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isRunning } from "@tenon/artifact/generation";
import { namesIn } from "@tenon/artifact/tree";
import { TenonError } from "@tenon/contract/error";
import { homeDir, homePath, makePrivateDir } from "../../home.ts";
import { openDaemon } from "../daemon.ts";
import { agentsDir, agentsFile } from "./record.ts";

/**
 * Runs `change` while no other command changes this install's agents. A connection gives an agent only what it has no
 * copy of, so they are rewritten before the command ends: an agent started right after it gets each part once.
 */
export async function changeAgents<Result>(name: string, change: () => Promise<Result>): Promise<Result> {
  const result = await alone(name, change);
  if (namesIn(homePath(homeDir(), "connections")).length > 0)
    await (await openDaemon({ global: true })).request("POST /api/connections/refresh");
  return result;
}

/** The mark of a killed command does not count. */
async function alone<Result>(name: string, change: () => Promise<Result>): Promise<Result> {
  const dir = agentsDir(name);
  makePrivateDir(homePath(homeDir(), "agents"));
  mkdirSync(dir, { recursive: true });
  const mark = join(dir, `.busy-${process.pid}`);
  writeFileSync(mark, "");
  try {
    for (const other of namesIn(dir)) {
      const pid = Number(/^\.busy-(\d+)$/.exec(other)?.[1]);
      if (!pid || pid === process.pid) continue;
      if (isRunning(pid)) {
        throw new TenonError("agents_busy", `Process ${pid} is changing ${name} in its agents.`, {
          fix: `Run the command again once that has ended. If that process is not tenon, delete ${join(dir, other)}.`,
        });
      }
      rmSync(join(dir, other), { force: true });
    }
    const result = await change();
    if (Object.keys(agentsFile(name).read().hosts).length === 0) rmSync(agentsFile(name).path, { force: true });
    return result;
  } finally {
    rmSync(mark, { force: true });
    if (namesIn(dir).length === 0) rmdirSync(dir);
  }
}

import { codeOf, TenonError, toFailure } from "@tenon/contract/error";
import { shellWord } from "@tenon/contract/shell";
import type { AgentInstall } from "@tenon/contract/status";
import type { Removal } from "../../host.ts";
import { openDaemon, type ScopeFlags } from "../daemon.ts";
import { changeAgents } from "./change.ts";
import { agentsDir, agentsFile, type Holding, hasAgents, saveHolding } from "./record.ts";
import { agentRowOf, isInstall, liveScopes } from "./standing.ts";

export interface RemoveOptions extends ScopeFlags {
  deleteData?: boolean;
  /** Only out of these agents, as a list with commas. */
  from?: string;
}

export type Removed = Omit<Removal, "status"> & { status: "removed" | "kept"; installed_in?: AgentInstall[] };

/** Takes an install out of its agents first, and keeps it while one still has it, so that another run can finish. */
export async function removeEverywhere(
  name: string,
  options: RemoveOptions,
  onProgress: (text: string) => void,
): Promise<Removed> {
  const query = { delete_data: options.deleteData };
  const forget = async () => (await openDaemon(options)).request("DELETE /api/extensions/:name", { name, query });
  if (options.from === undefined && !hasAgents(name)) return forget();
  const { extension } = await (await openDaemon(options))
    .request("GET /api/extensions/:name/status", { name })
    .catch((error: unknown) => {
      // The console and the daemon's routes remove an install without its agents.
      if (codeOf(error) === "extension_not_found") return { extension: undefined };
      throw error;
    });
  if (extension && !isInstall(extension) && options.from === undefined) return forget();

  const { hostsNamed } = await import("./choose.ts");
  const held = hasAgents(name) ? Object.keys(agentsFile(name).read().hosts) : [];
  const ids =
    options.from === undefined
      ? held
      : hostsNamed(options.from)
          .map(({ id }) => id)
          .filter((id) => held.includes(id));
  if (ids.length === 0) {
    throw new TenonError("not_installed", `tenon did not install ${name} into ${options.from}.`, {
      fix: `\`tenon status ${shellWord(name)}\` lists its agents.`,
    });
  }
  const rows = await changeAgents(name, () => {
    let ended = 0;
    const holdings = Object.entries(agentsFile(name).read().hosts).filter(([id]) => ids.includes(id));
    return Promise.all(
      holdings.map(async ([id, holding]) => {
        const row = await withdraw(name, id, holding, options);
        onProgress(`[${++ended}/${holdings.length}] ${row.title}: ${row.state}`);
        return row;
      }),
    );
  });
  const stays = options.from !== undefined || hasAgents(name);
  const removal = stays || !extension ? { name, path: agentsDir(name) } : await forget();
  return { ...removal, status: stays ? "kept" : "removed", installed_in: rows };
}

async function withdraw(name: string, id: string, holding: Holding, options: RemoveOptions): Promise<AgentInstall> {
  const [{ hostNamed, installerFor }, { CopyChange, rescue }] = await Promise.all([
    import("./installer.ts"),
    import("./copy.ts"),
  ]);
  const host = hostNamed(id);
  try {
    const installer = installerFor(host, name, holding.plugin);
    const notes: string[] = [];
    await installer
      .withdraw(liveScopes(holding), { isLast: true, keepsData: !options.deleteData })
      .catch((error: unknown) => {
        if (codeOf(error) !== "agent_not_found" || options.from === undefined) throw error;
        notes.push(`Its program was not found, so its own settings still name ${holding.plugin}.`);
      });
    if (!options.deleteData) notes.push(...rescue(installer.dir, id, holding));
    const copy = new CopyChange(installer.dir);
    copy.replace();
    copy.close();
    saveHolding(name, id, undefined);
    return { ...agentRowOf(host, holding, "removed"), notes };
  } catch (error) {
    return { ...agentRowOf(host, holding, "failed"), error: toFailure(error) };
  }
}

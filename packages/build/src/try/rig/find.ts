import { realpathSync } from "node:fs";
import { delimiter } from "node:path";
import type { AgentCli } from "@tenon/formats/kit/agent-cli";
import { findProgram } from "@tenon/formats/kit/launch";
import type { Sandbox } from "./sandbox.ts";

export interface FoundAgent {
  program: string;
  version?: string;
}

/** Every program on PATH that has one of the host's names, each once. */
export function candidatesFor({ programs }: AgentCli, path: string): string[] {
  const found = path.split(delimiter).flatMap((PATH) => programs.flatMap((name) => findProgram(name, { PATH }) ?? []));
  return found.filter(
    (program, index) => index === found.findIndex((same) => realpathSync(same) === realpathSync(program)),
  );
}

/** The first of them that is this host. It is asked in the sandbox, since even `--version` may write to the home. */
export async function findAgent(cli: AgentCli, sandbox: Sandbox): Promise<FoundAgent | undefined> {
  for (const program of candidatesFor(cli, sandbox.options.path)) {
    const { stdout } = await sandbox.run([program, "--version"]);
    if (cli.versions?.test(stdout) !== false) return { program, version: /\d+\.\d+(\.[\w.-]*\w)?/.exec(stdout)?.[0] };
  }
  return undefined;
}

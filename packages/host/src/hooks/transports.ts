import { textOf } from "@tenon/contract/content";
import { redactor } from "@tenon/runtime/redact";
import { dispatch } from "../catalog/dispatch.ts";
import type { Core } from "../core/core.ts";
import { credentialVariables } from "../core/credentials.ts";
import type { Supervisor } from "../core/supervisor.ts";
import type { LiveHook, Moment, Transports } from "./chain.ts";

const OUTPUT_BYTES = 1024 * 1024;

type Placed = Pick<LiveHook, "declared" | "deployment">;

/** Of the process or the server that a hook needs, if it needs one. */
export function supervisorOf({ declared, deployment }: Placed): Supervisor | undefined {
  return declared.kind === "mcp" ? deployment.serverNamed(declared.server) : deployment.hookProcesses.get(declared);
}

/** Why a hook that is on cannot run now. */
export function problemOf({ declared, deployment }: Placed): string | undefined {
  const process = deployment.hookProcesses.get(declared);
  if (declared.kind !== "mcp") return process?.connection ? undefined : process?.lastError?.message;
  const { server, tool } = declared;
  const supervisor = deployment.serverNamed(server);
  if (!supervisor) return `The plugin has no usable server named "${server}".`;
  const lacksTool = supervisor.connection?.tools.every(({ name }) => name !== tool);
  return lacksTool ? `The server "${server}" has no tool "${tool}".` : undefined;
}

/** `secrets` are those that the host could not know by itself. */
export function transportsFor(
  core: Core,
  hook: LiveHook,
  moment: Moment & { signal: AbortSignal },
  secrets: readonly string[],
): Transports {
  const { instance, deployment, declared } = hook;
  const { signal, workspace, variables, agent } = moment;

  /** Whichever extension they belong to. */
  function redact(text: string): string {
    const referred = [...core.config.plugins.entries.values()]
      .flatMap(credentialVariables)
      .flatMap((name) => variables[name] ?? []);
    return redactor([...secrets, ...referred, ...core.registry.all().flatMap(({ log }) => log.secrets)])(text);
  }

  return {
    signal,
    redact,
    log: (message) => instance.log.write(`hook ${declared.name}: ${message}\n`, deployment.release.hash),
    async oneShot(command, payload, objection) {
      const options = { input: JSON.stringify(payload), maxBytes: OUTPUT_BYTES, signal, workspace };
      const run = await core.launcher.runOnce(instance, deployment, command, options);
      if (run.ok || (run.code === objection && !run.overran)) return run;
      throw new Error(`It ${run.overran ?? `ended with ${run.error?.message ?? run.signal ?? `code ${run.code}`}`}.`);
    },
    process() {
      const running = deployment.hookProcesses.get(declared)?.connection;
      if (running) return running.peer();
      throw new Error(problemOf(hook) ?? "It is still starting.");
    },
    async tool(server, name, input) {
      const supervisor = deployment.serverNamed(server);
      const extension = instance.name;
      if (!instance.extension.allows(agent, { server })) {
        throw new Error(`"${extension}:${server}" is not among the mcp_servers of the agent ${agent}.`);
      }
      // The server's own credentials become known as it connects.
      await supervisor?.settled();
      const problem = problemOf(hook);
      if (problem) throw new Error(problem);
      const tool = { name, id: `${extension}:${server}/${name}`, extension, inputSchema: {} };
      const { callTimeoutMs } = core.config.plugins;
      const result = await dispatch(
        { tool, instance, deployment, supervisor },
        input(),
        { variables, signal },
        callTimeoutMs,
      );
      if (result.isError) throw new Error(textOf(result));
      return result;
    },
  };
}

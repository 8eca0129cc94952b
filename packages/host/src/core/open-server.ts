import { connect } from "@tenon/client/connect";
import type { Connection, Target } from "@tenon/client/connection";
import type { Command, Launch, Package, Server } from "@tenon/contract/package";
import { launchOf } from "@tenon/formats/hosts/index";
import { makePrivateDir } from "../home.ts";
import type { Core } from "./core.ts";
import type { Deployment } from "./deployment.ts";
import type { Instance } from "./instance.ts";

/** Starts or reaches one of a deployment's servers, with its stderr in the instance's log. */
export async function openServer(
  core: Core,
  instance: Instance,
  { pkg, release }: Deployment,
  declared: Server,
  signal: AbortSignal,
): Promise<Connection> {
  const { server, secrets = [] } = release.prepare?.(declared) ?? { server: declared };
  instance.log.addSecrets(secrets);
  const target = targetOf(core, instance, pkg, server);
  const stderr = instance.log.stream(release.hash);
  const speaksHostApi = server.transport === "stdio" && server.protocol !== "mcp";
  const hostApi = speaksHostApi ? core.hostApi?.(instance, pkg) : undefined;
  let forgetGroup: (() => void) | undefined;
  const cleanUp = (): void => {
    stderr.flush();
    forgetGroup?.();
  };
  try {
    const connection = await connect(target, {
      signal,
      timeoutMs: release.startTimeoutMs ?? core.config.timings.startTimeoutMs,
      workspace: instance.source.workspace,
      spare: instance.spare,
      grants: hostApi?.grants,
      admit: hostApi?.admit,
      onRequest: hostApi?.handle,
      redact: (text) => instance.log.redact(text),
      onStderr: (chunk) => stderr.push(chunk),
      onToolsChanged: () => instance.changed(),
      onSpawn: (pid) => {
        forgetGroup?.();
        forgetGroup = core.reaper.watch(pid);
      },
    });
    void connection.closed.then(cleanUp);
    return connection;
  } catch (error) {
    cleanUp();
    throw error;
  }
}

/** A hook's process, ready to spawn. Throws if the files are no longer the ones that were agreed to. */
export function hookLaunch(core: Core, instance: Instance, { pkg, release }: Deployment, command: Command): Launch {
  release.load();
  return launchFor(core, instance, pkg, command, "hook");
}

/** One of a package's commands, ready to spawn by its format's rules. The log learns its secrets first. */
function launchFor(core: Core, instance: Instance, pkg: Package, command: Command, kind: "server" | "hook"): Launch {
  const settings = core.environment.settingsOf(instance, pkg);
  const context = {
    dataDir: makePrivateDir(instance.dataDir),
    workspace: instance.source.workspace,
    env: core.environment.inheritedBy(instance, pkg),
    settings,
  };
  const launch = launchOf(pkg, command, context, kind);
  const secretSettings = Object.entries(settings).filter(([name]) => pkg.settings[name]?.secret);
  const secretVariables = Object.keys(command.secretEnv ?? {}).flatMap((name) => launch.env[name] ?? []);
  instance.log.addSecrets([...secretSettings.map(([, value]) => value), ...secretVariables]);
  return launch;
}

function targetOf(core: Core, instance: Instance, pkg: Package, server: Server): Target {
  if (server.transport !== "stdio") return server;
  const launch = launchFor(core, instance, pkg, server, "server");
  return { launch, protocol: server.protocol, name: pkg.name, version: pkg.version, provides: pkg.compozy?.provides };
}

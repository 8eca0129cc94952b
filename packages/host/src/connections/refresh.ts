// Keeps each connected agent's plugin true to the extensions that are active in its workspace.
import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeFileAtomic } from "@tenon/artifact/atomic-file";
import { listTree } from "@tenon/artifact/tree";
import { messageOf } from "@tenon/contract/error";
import { HOOK_NAMES, type HookName, mayAsk } from "@tenon/contract/hooks";
import { componentsOf } from "@tenon/contract/package";
import {
  COMMANDS_FOLDER,
  type ConnectedExtension,
  type Guard,
  type PluginHost,
  writeConnection,
} from "@tenon/formats/connect/plugin";
import { expectedId, fitName } from "../catalog/catalog.ts";
import type { HostedExtension } from "../core/extension.ts";
import { NAME_ROOM } from "../daemon/gateway-protocol.ts";
import type { Point } from "../hooks/chain.ts";
import { unloadedGuards } from "../hooks/unloaded.ts";
import type { Host } from "../host.ts";
import { type AgentConnection, CONNECTION_FILE, connectionsIn, nativeIn } from "./record.ts";

/** For a command that changed an agent and was killed before it told the daemon. */
const LOOK_INTERVAL_MS = 5000;

/** What a connected agent does not get through its connection. */
export interface LeftOut {
  /** The extensions that it has as plugins of their own. */
  native: string[];
  /** The parts that it has no place for, such as `subagent kit:checker`. */
  lost: string[];
}

export interface ConnectionKeeper {
  /** Takes up what changed outside the daemon. */
  look(): void;
  /** Finishes what the daemon's own changes have made due. */
  settle(): void;
  stop(): void;
}

/** Follows every change until it is stopped. */
export function keepConnections(host: Host): ConnectionKeeper {
  /** By folder: what its files were last written from, or else why they could not be. */
  const written = new Map<string, unknown[]>();
  // Anything may have changed while no daemon ran.
  let due: NodeJS.Immediate | undefined = setImmediate(look);

  function look(): void {
    clearImmediate(due);
    due = undefined;
    for (const connection of connectionsIn(host.core.home)) {
      const { dir, record } = connection;
      const was = written.get(dir) ?? [];
      try {
        const { workspace } = record.read();
        const state = workspace && stateOf(host, connection, workspace);
        if (!state || (state.length === was.length && state.every((part, at) => part === was[at]))) continue;
        refreshConnection(host, connection);
        written.set(dir, state);
      } catch (error) {
        if (was[0] !== messageOf(error)) console.error(`${dir} is out of date: ${messageOf(error)}`);
        written.set(dir, [messageOf(error)]);
      }
    }
  }
  const timer = setInterval(look, LOOK_INTERVAL_MS).unref();
  const stopListening = host.core.on("changed", () => {
    due ??= setImmediate(look);
  });
  return {
    look,
    settle() {
      if (due) look();
    },
    stop() {
      stopListening();
      clearInterval(timer);
      clearImmediate(due);
    },
  };
}

/**
 * All that the files depend on. A package counts by its identity, since a folder plugin has no hash. The record's time
 * tells of a `connect`, which has the files written by another way.
 */
function stateOf({ core }: Host, { host: agent, record }: AgentConnection, workspace: string): unknown[] {
  const native = nativeIn(core, agent.id, workspace);
  const active = core.registry.inWorkspace(workspace).filter(({ name, enabled }) => enabled && !native.includes(name));
  const parts = active.flatMap((it) => [it.name, it.runsHooks, it.release, it.pkg, it.loadFailure?.code]);
  return [workspace, statSync(record.path).ctimeMs, ...parts];
}

/** Starts no extension. */
export function refreshConnection(host: Host, { host: agent, name, dir, record }: AgentConnection): LeftOut {
  const { workspace, relay } = record.read();
  if (!workspace || !relay) throw record.damaged("it names no workspace");
  const enabled = host.look(workspace).filter((extension) => extension.enabled);
  const native = nativeIn(host.core, agent.id, workspace);
  const active = enabled.filter((extension) => !native.includes(extension.name));
  const extensions = active.flatMap(connected);
  const guards = active.flatMap((extension) => guardsOf(host, extension));
  const address = { host: agent.id, workspace, home: host.core.home, relay };
  const files = writeConnection(agent, { name, dir, address, extensions, guards });
  const { library, linked } = agent.connect.plugin;
  if (library) files[`${agent.id}/${library}`] = readFileSync(join(dirname(relay), "program", library), "utf8");
  replaceFiles(dir, files);
  if (linked) mkdirSync(join(dir, COMMANDS_FOLDER), { recursive: true });

  return { native, lost: active.flatMap((extension) => lostOf(host, agent, extension)) };
}

/** An approval is asked for as part of the agent's event before a tool. */
function eventAt(point: Point): HookName | undefined {
  return point === "approveTool" ? "beforeTool" : HOOK_NAMES.find((name) => name === point);
}

function guardsOf({ hooks }: Host, extension: HostedExtension): Guard[] {
  if (!extension.pkg && extension.runsHooks) return unloadedGuards(extension);
  return hooks.declaredBy(extension).flatMap(({ declared, codec }) =>
    codec.points.flatMap((point) => {
      const [name, toolKinds] = [eventAt(point), declared.kind === "host" ? declared.toolKinds : undefined];
      const refuses = name && mayAsk(name, "deny") && codec.failsClosed({ point });
      return refuses ? { extension: extension.name, name, toolKinds } : [];
    }),
  );
}

function lostOf({ hooks }: Host, agent: PluginHost, extension: HostedExtension): string[] {
  const isRun = (point: Point): boolean => Object.hasOwn(agent.hooks.events, eventAt(point) ?? "");
  const subagents = agent.carries.agent ? [] : componentsOf(extension.pkg, "agent");
  const unheard = hooks.declaredBy(extension).filter(({ codec }) => !codec.points.some(isRun));
  return [
    ...subagents.map(({ name }) => `subagent ${extension.name}:${name}`),
    ...unheard.map(({ declared }) => `hook ${extension.name}:${declared.name}`),
  ];
}

function connected({ name, pkg, loadFailure }: HostedExtension): ConnectedExtension[] {
  if (!pkg || loadFailure) return [];
  const gatewayName: ConnectedExtension["gatewayName"] = ({ server, tool }) => {
    const id = expectedId(name, pkg, server, tool);
    return fitName(id, NAME_ROOM, id);
  };
  return [{ name, pkg, gatewayName }];
}

/** File by file: a running agent starts its hooks from this folder, so it must never be missing. */
function replaceFiles(dir: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    const file = join(dir, path);
    if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileAtomic(file, text, { flush: false });
  }
  // What starts with a dot at the top is a command's, which is still at work.
  const stale = listTree(dir, (path) => path === CONNECTION_FILE || path.startsWith(".") || Object.hasOwn(files, path));
  for (const { path } of stale) rmSync(join(dir, path));
}

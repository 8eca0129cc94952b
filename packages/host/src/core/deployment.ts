import type { Connection } from "@tenon/client/connection";
import { within } from "@tenon/client/deadline";
import { fromFailure } from "@tenon/contract/error";
import type { Package, PackageHook, ProcessHook, Server } from "@tenon/contract/package";
import type { HookProcess } from "../hooks/process.ts";
import type { Release, Scope } from "./source.ts";
import { ServerSupervisor, Supervisor, type SupervisorOptions } from "./supervisor.ts";

export interface Deployable {
  release: Release;
  pkg: Package;
  scope: Scope;
}

interface DeploymentOptions extends Omit<SupervisorOptions<never>, "open" | "isBusy"> {
  openServer(server: Server, signal: AbortSignal): Promise<Connection>;
  openHook(hook: ProcessHook, signal: AbortSignal): Promise<HookProcess>;
}

/** A release while it runs: its servers, its hooks' processes, and the calls in flight on them. */
export class Deployment implements Deployable {
  readonly release: Release;
  readonly pkg: Package;
  readonly scope: Scope;
  /** Those of the package's that are allowed. */
  readonly hooks: PackageHook[];
  readonly supervisors: ServerSupervisor[];
  readonly hookProcesses: Map<PackageHook, Supervisor<HookProcess>> = new Map();
  /** Where each remote server was last sought, by its name. The package may have a setting in that address. */
  readonly addresses: Map<string, string> = new Map();
  /** True until every process has had its first attempt. */
  starting = true;
  #calls = 0;
  #onIdle: (() => void) | undefined;

  constructor({ release, pkg, scope }: Deployable, hooks: PackageHook[], options: DeploymentOptions) {
    const watching = { ...options, isBusy: () => this.isBusy };
    this.release = release;
    this.pkg = pkg;
    this.scope = scope;
    this.hooks = hooks;
    this.supervisors = pkg.servers.map(
      (server) => new ServerSupervisor(server, { ...watching, open: (signal) => options.openServer(server, signal) }),
    );
    for (const hook of hooks.filter((each) => each.kind === "process")) {
      this.hookProcesses.set(hook, new Supervisor({ ...watching, open: (signal) => options.openHook(hook, signal) }));
    }
  }

  /** The server whose state is the instance's: its own program, or else the one that is doing best. */
  get main(): ServerSupervisor | undefined {
    const [first] = this.supervisors;
    if (first && this.isOwnProgram(first)) return first;
    const withState = (wanted: boolean, state: string): ServerSupervisor | undefined =>
      this.supervisors.find((supervisor) => (supervisor.state === state) === wanted);
    return withState(true, "running") ?? withState(false, "failed") ?? first;
  }

  get isBusy(): boolean {
    return this.#calls > 0;
  }

  get isWhole(): boolean {
    return this.#all.every(({ state }) => state === "running");
  }

  get #all(): Supervisor[] {
    return [...this.supervisors, ...this.hookProcesses.values()];
  }

  serverNamed(name: string): ServerSupervisor | undefined {
    return this.supervisors.find(({ server }) => server.name === name);
  }

  isOwnProgram({ server }: ServerSupervisor): boolean {
    return isOwnProgram(this.pkg, server.name);
  }

  prefixOf({ server }: ServerSupervisor): string[] {
    return prefixOf(this.pkg, server.name);
  }

  /** With `prove`, rejects unless the main server runs or only lacks a login. Other failures are left to the supervisors. */
  async start(prove: boolean): Promise<void> {
    const errors = new Map<Supervisor, unknown>();
    const attempt = async (supervisor: Supervisor): Promise<void> => {
      await supervisor.start().catch((error: unknown) => {
        errors.set(supervisor, error);
        supervisor.recover(error);
      });
    };
    await Promise.all(this.#all.map(attempt));
    this.starting = false;
    const { main } = this;
    if (!prove || !main?.lastError || main.state === "running" || main.state === "locked") return;
    // It may have started, and then ended while another server was still starting.
    throw errors.get(main) ?? fromFailure(main.lastError);
  }

  /** Keeps the deployment from retiring until `work` is done. */
  async track<Result>(work: Promise<Result>): Promise<Result> {
    this.#calls++;
    try {
      return await work;
    } finally {
      if (--this.#calls === 0) this.#onIdle?.();
    }
  }

  /** Stops once the calls in flight have finished, or after `drainMs`. */
  async retire(drainMs: number): Promise<void> {
    if (this.isBusy) {
      const idle = new Promise<void>((resolve) => {
        this.#onIdle = resolve;
      });
      await within(idle, drainMs);
    }
    await this.stop();
  }

  async stop(): Promise<void> {
    this.#onIdle?.();
    await Promise.all(this.#all.map((supervisor) => supervisor.stop()));
  }
}

export function isOwnProgram({ servers: [first], declared, name }: Package, server: string): boolean {
  const isFirst = first?.name === server && first.transport === "stdio";
  return isFirst && (first.protocol !== "mcp" || (declared !== undefined && server === name));
}

/** A server is named in ids only where there are several, and it is not the package's own program. */
export function prefixOf(pkg: Package, server: string): string[] {
  return isOwnProgram(pkg, server) || pkg.servers.length === 1 ? [] : [server];
}

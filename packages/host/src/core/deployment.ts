import { within } from "@tenon/client/deadline";
import { fromFailure } from "@tenon/contract/error";
import type { Package, Server } from "@tenon/contract/package";
import type { Release } from "./source.ts";
import { Supervisor, type SupervisorOptions } from "./supervisor.ts";

/** A release while it runs: its servers, and the calls in flight on them. */
export class Deployment {
  readonly release: Release;
  readonly pkg: Package;
  readonly supervisors: Supervisor[];
  /** True until every server has had its first attempt. */
  starting = true;
  #calls = 0;
  #onIdle: (() => void) | undefined;

  constructor(release: Release, pkg: Package, optionsFor: (server: Server) => SupervisorOptions) {
    this.release = release;
    this.pkg = pkg;
    this.supervisors = pkg.servers.map((server) => new Supervisor(optionsFor(server)));
  }

  /** The server whose state is the instance's: its own program, or else the one that is doing best. */
  get main(): Supervisor | undefined {
    const [first] = this.supervisors;
    if (first && this.isOwnProgram(first)) return first;
    const withState = (wanted: boolean, state: string): Supervisor | undefined =>
      this.supervisors.find((supervisor) => (supervisor.state === state) === wanted);
    return withState(true, "running") ?? withState(false, "failed") ?? first;
  }

  get isBusy(): boolean {
    return this.#calls > 0;
  }

  isOwnProgram(supervisor: Supervisor): boolean {
    const { server } = supervisor;
    const isFirst = supervisor === this.supervisors[0] && server.transport === "stdio";
    return isFirst && (server.protocol !== "mcp" || (this.pkg.declared !== undefined && server.name === this.pkg.name));
  }

  /** With `prove`, rejects unless the main server runs. Other failures are left to the supervisors. */
  async start(prove: boolean): Promise<void> {
    const errors = new Map<Supervisor, unknown>();
    const attempt = async (supervisor: Supervisor): Promise<void> => {
      await supervisor.start().catch((error: unknown) => {
        errors.set(supervisor, error);
        supervisor.recover(error);
      });
    };
    await Promise.all(this.supervisors.map(attempt));
    this.starting = false;
    const { main } = this;
    if (!prove || this.release.lenient || !main?.lastError || main.state === "running") return;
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
    await Promise.all(this.supervisors.map((supervisor) => supervisor.stop()));
  }
}

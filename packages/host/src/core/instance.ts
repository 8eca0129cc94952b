import { join } from "node:path";
import type { Connection } from "@tenon/client/connection";
import type { Spare } from "@tenon/client/spare";
import { codeOf, type Failure, TenonError, toFailure } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { Package } from "@tenon/contract/package";
import { shortDigest } from "../home.ts";
import { InstanceLog } from "../logs/instance-log.ts";
import type { Core } from "./core.ts";
import { Deployment } from "./deployment.ts";
import { openServer } from "./open-server.ts";
import { Secrets } from "./secrets.ts";
import type { InstanceSource, Release } from "./source.ts";

/** Why the newest build or activation did not replace an instance's release. */
export interface Setback {
  code: "activation_failed" | "build_failed";
  failure: Failure;
}

/** `running` is the hash of the generation that goes on serving. */
export function activationFailed(name: string, failure: Failure, running: string | undefined): TenonError {
  const { code, message, fix, issues, ...details } = failure;
  const kept = running ? ` Generation ${running.slice(0, 12)} keeps serving.` : "";
  return new TenonError("activation_failed", `${name} could not be activated.${kept}\n${message}`, {
    fix: fix ?? `See \`tenon logs ${name}\`.`,
    issues,
    details: { ...details, cause: code, generation_hash: running },
  });
}

export function superseded(name: string): TenonError {
  return new TenonError("superseded", `${name} was changed or stopped while this generation was starting.`, {
    fix: `See \`tenon status ${name}\` for what runs now.`,
  });
}

/** One extension in one scope. It outlives its releases, and so do its log, data and secrets. */
export class Instance {
  readonly source: InstanceSource;
  readonly name: string;
  readonly log: InstanceLog;
  readonly secrets: Secrets;
  readonly dataDir: string;
  enabled: boolean;
  /** The last good release, whether or not it runs now. */
  release: Release | undefined;
  /** What serves calls. */
  deployment: Deployment | undefined;
  setback: Setback | undefined;
  /** Why the release's files cannot be used. */
  loadFailure: Failure | undefined;
  /** Set while its project is being watched. */
  spare: Spare | undefined;
  readonly #core: Core;
  readonly #alive = new Set<Deployment>();
  readonly #swaps = new Set<Promise<void>>();
  #candidate: Deployment | undefined;
  #pkg: Package | undefined;
  #waking: Promise<void> | undefined;

  constructor(core: Core, source: InstanceSource, release: Release | undefined, enabled: boolean) {
    this.#core = core;
    this.source = source;
    this.name = source.name;
    this.release = release;
    this.enabled = enabled;
    const folder = `${source.name.replace(/[^\w.-]+/g, "-").slice(0, 64)}-${shortDigest(16, source.kind, source.identity)}`;
    this.dataDir = source.dataDir ?? join(core.home, "instances", folder, "data");
    this.secrets = new Secrets(join(core.home, "instances", folder, "secrets.json"));
    this.log = new InstanceLog((entry) => core.events.emit("log", this, entry));
  }

  /** Read on first use. Undefined when there is no release or it cannot be loaded. */
  get pkg(): Package | undefined {
    if (!this.#pkg && !this.loadFailure) this.#load();
    return this.#pkg;
  }

  /** The package, for as long as what it ships is live. */
  get livePkg(): Package | undefined {
    const { deployment } = this;
    return deployment?.main?.state === "failed" && !deployment.release.lenient ? undefined : deployment?.pkg;
  }

  /** The folders that a process may be running from: the current release's, a candidate's, and those still draining. */
  get rootsInUse(): string[] {
    return [...this.#alive].map(({ pkg }) => pkg.root);
  }

  get busyHashes(): string[] {
    return [...this.#alive].flatMap(({ isBusy, release }) => (isBusy && release.hash) || []);
  }

  /** Sends one of the provide methods to the instance's own program. */
  request(method: string, params: Fields, signal?: AbortSignal): Promise<unknown> {
    const { deployment } = this;
    const connection = deployment?.main?.connection;
    if (deployment && connection) return deployment.track(connection.request(method, params, signal));
    const fix = `See \`tenon status ${this.name}\`.`;
    return Promise.reject(new TenonError("extension_unavailable", `${this.name} is not running.`, { fix }));
  }

  /** Starts the release unless it runs already. It never rejects: the supervisors deal with a failure. */
  wake(): Promise<void> {
    if (this.enabled && !this.deployment && !this.#candidate && this.release) {
      const pkg = this.#load();
      if (pkg) {
        this.deployment = this.#deploy(this.release, pkg);
        this.#waking = this.deployment.start(false).then(() => this.changed());
        this.changed();
      }
    }
    return this.#waking ?? Promise.resolve();
  }

  /**
   * Replaces the release with one that has proved itself. Calls in flight finish on the old one, which on any
   * failure goes on serving. `commit` records the change, and runs just before it takes effect.
   */
  activate(release: Release, commit: () => void = () => {}): Promise<void> {
    return this.#track(this.#swap(release, commit, this.setback));
  }

  /** Runs the same release afresh, as after a change to its settings. */
  async restart(): Promise<void> {
    // A generation that is starting now has read the old settings.
    while (this.#swaps.size > 0) await Promise.allSettled(this.#swaps);
    if (!this.release || !this.deployment) return;
    const mended = this.setback?.code === "build_failed" ? undefined : this.setback;
    await this.#track(this.#swap(this.release, () => {}, mended)).catch((error: unknown) => {
      if (codeOf(error) !== "superseded") throw error;
    });
  }

  /** Enabling also gives an instance that was given up on a new start. */
  async setEnabled(enabled: boolean): Promise<void> {
    this.enabled = enabled;
    if (!enabled || this.deployment?.supervisors.some(({ state }) => state !== "running")) await this.stop();
    await this.wake();
  }

  /** Ends every process at once. Calls in flight fail. */
  async stop(): Promise<void> {
    this.deployment = this.#candidate = undefined;
    const ending = [...this.#alive].map((deployment) => this.#end(deployment));
    this.changed();
    await Promise.all(ending);
  }

  recordSetback(code: Setback["code"], failure: Failure): void {
    this.setback = { code, failure: this.log.redactSecretsIn(failure) };
    this.changed();
  }

  /** Tells listeners that the status or the tools may differ. */
  changed(): void {
    this.#core.events.emit("changed", this);
  }

  #track(swap: Promise<void>): Promise<void> {
    const tracked = swap.finally(() => this.#swaps.delete(tracked));
    this.#swaps.add(tracked);
    return tracked;
  }

  /** Success clears only the setback `mended`: one that is recorded meanwhile is about newer source. */
  async #swap(release: Release, commit: () => void, mended: Setback | undefined): Promise<void> {
    let candidate: Deployment | undefined;
    try {
      const pkg = release.load();
      if (this.#candidate) void this.#end(this.#candidate);
      candidate = this.#candidate = this.enabled ? this.#deploy(release, pkg) : undefined;
      await candidate?.start(true);
      if (candidate !== this.#candidate) throw superseded(this.name);
      commit();
      if (this.setback === mended) this.setback = undefined;
      this.#switchTo(release, pkg, candidate);
    } catch (error) {
      if (candidate) void this.#end(candidate);
      if (candidate && candidate !== this.#candidate) throw superseded(this.name);
      if (candidate) this.#candidate = undefined;
      const failure = this.log.redactSecretsIn(toFailure(error));
      this.recordSetback("activation_failed", failure);
      throw activationFailed(this.name, failure, this.deployment?.release.hash);
    }
  }

  #load(): Package | undefined {
    try {
      this.#pkg = this.release?.load();
      this.loadFailure = undefined;
      return this.#pkg;
    } catch (error) {
      this.loadFailure = toFailure(error);
      return undefined;
    }
  }

  #deploy(release: Release, pkg: Package): Deployment {
    let checked = true;
    const deployment: Deployment = new Deployment(release, pkg, (server) => ({
      server,
      open: (signal) => {
        const start = (): Promise<Connection> => {
          // The files were checked a moment ago, unless this start had to wait or is a restart.
          if (!checked) release.load();
          return openServer(this.#core, this, deployment, server, signal);
        };
        return release.gate ? release.gate(start, signal) : start();
      },
      timings: () => this.#core.config.timings,
      redact: (text) => this.log.redactError(text),
      onChange: () => {
        if (this.deployment === deployment) this.changed();
      },
    }));
    queueMicrotask(() => {
      checked = false;
    });
    this.#alive.add(deployment);
    return deployment;
  }

  #switchTo(release: Release, pkg: Package, deployment: Deployment | undefined): void {
    const old = this.deployment;
    this.release = release;
    this.#pkg = pkg;
    this.deployment = deployment;
    this.#candidate = this.loadFailure = this.#waking = undefined;
    void old?.retire(this.#core.config.timings.drainTimeoutMs).then(() => this.#alive.delete(old));
    this.changed();
  }

  async #end(deployment: Deployment): Promise<void> {
    await deployment.stop();
    this.#alive.delete(deployment);
  }
}

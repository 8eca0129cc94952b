import { codeOf } from "@tenon/contract/error";
import type { Issue } from "@tenon/contract/issue";
import type { Package } from "@tenon/contract/package";
import { pickVariables, type Variables } from "@tenon/contract/variables";
import type { HostedExtension } from "./extension.ts";
import { Instance, type InstanceHost, superseded } from "./instance.ts";
import { activationBy, ambientNames, scopeFor, suits } from "./sharing.ts";
import type { Release, Scope } from "./source.ts";

/** Beside those in use, an extension keeps this many instances, and keeps them for this long. */
const INSTANCES_KEPT = 8;
const IDLE_MS = 60_000;

interface Activation {
  /** Records the change, just before it takes effect. */
  commit?(): void;
  /** The variables of earlier activations lapse. */
  replaces?: boolean;
}

/** One extension's instances. Clients share one only if it would start the same for each. */
export class InstancePool {
  readonly #host: InstanceHost;
  readonly #extension: HostedExtension;
  /** The scopes of the clients that stay connected. */
  readonly #held: () => Scope[];
  /** With when each was last asked for, the most recent last. */
  readonly #instances = new Map<Instance, number>();
  /** Where several would do, a client stays with the one that it has had. */
  readonly #pins = new WeakMap<Variables, Instance>();
  /** The release that was last asked for. */
  #newest: Release | undefined;
  #sweeper: NodeJS.Timeout | undefined;

  constructor(host: InstanceHost, extension: HostedExtension, held: () => Scope[]) {
    this.#host = host;
    this.#extension = extension;
    this.#held = held;
  }

  get all(): Instance[] {
    return [...this.#instances.keys()];
  }

  get running(): Instance[] {
    return this.all.filter(({ deployment }) => deployment);
  }

  /** Made if need be, and not started. */
  instanceFor(client: Scope): Instance {
    const { pkg, activation } = this.#extension;
    const scope = scopeFor(this.#extension, pkg, client, activation);
    const shown = client.looksOnly && !this.#matching(pkg, scope)?.deployment;
    return (shown && this.running.find((other) => other.scope.workspace === scope.workspace)) || this.#take(pkg, scope);
  }

  /** Has `release` prove itself for one client, and then moves the others over. */
  async activate(release: Release, client: Scope, { commit, replaces = false }: Activation = {}): Promise<Instance> {
    const extension = this.#extension;
    const { setback } = extension;
    const issues: Issue[] = [];
    let pkg: Package;
    try {
      pkg = extension.read(release, issues);
    } catch (error) {
      throw this.instanceFor(client).refused(error);
    }
    this.#newest = release;
    const activation = activationBy(extension, pkg, client.variables, { isInUse: this.#isInUse, replaces });
    const scope = scopeFor(extension, pkg, client, activation);
    const first = this.#take(pkg, scope);
    if (first.deployment && this.#isHeld(first)) {
      // A connected client keeps the PATH, the time zone and the proxy that it has had.
      const ambient = ambientNames(pkg);
      const own = Object.keys(scope.variables).filter((name) => !ambient.includes(name));
      scope.variables = { ...pickVariables(scope.variables, own), ...pickVariables(first.scope.variables, ambient) };
    }
    const swapped = first.swap({ release, pkg, scope }, () => {
      if (this.#newest !== release) throw superseded(extension.name);
      commit?.();
      extension.activation = activation;
      extension.adopt(release, pkg, issues);
      // A setback that was recorded meanwhile is about newer source.
      if (extension.setback === setback) extension.setback = undefined;
    });
    await swapped.finally(() => this.#catchUp());
    return first;
  }

  /** For a command that activates the release that there is. `again` names what it had lent to an earlier daemon. */
  lend({ variables }: Scope, again?: readonly string[]): void {
    const extension = this.#extension;
    extension.activation = again
      ? { ...pickVariables(variables, again), ...extension.activation }
      : activationBy(extension, extension.pkg, variables, { isInUse: this.#isInUse, replaces: false });
    this.#host.changed(extension);
  }

  /** Switches without a proof, for when nothing good is running. The next request starts it. */
  async replace(release: Release, enabled: boolean): Promise<void> {
    await this.setEnabled(false);
    this.#extension.adopt(release, undefined);
    await this.setEnabled(enabled);
  }

  /** Runs the same release afresh, as after a change to its settings. Rejects if it does not start for `client`. */
  async restart(client?: Scope): Promise<void> {
    const own = client && this.instanceFor(client);
    const restarts = this.all.map(async (instance) => {
      if (instance === own) return this.#restart(instance);
      await instance.steady();
      await this.#follow(instance);
    });
    await Promise.all(restarts);
  }

  /** Enabling also gives what was given up on a new start, at the next request. */
  async setEnabled(enabled: boolean): Promise<void> {
    this.#extension.enabled = enabled;
    const ending = this.all.filter(({ deployment }) => !enabled || deployment?.isWhole === false);
    this.#host.changed(this.#extension);
    await Promise.all(ending.map((instance) => instance.stop()));
  }

  /** No client may stay on files that were replaced, even where the new ones do not start for it. */
  async #catchUp(): Promise<void> {
    const isBehind = ({ deployment }: Instance): boolean =>
      Boolean(deployment && deployment.release !== this.#extension.release);
    const catchUp = async (instance: Instance): Promise<void> => {
      await this.#follow(instance);
      if (!isBehind(instance)) return;
      instance.retire();
      void instance.wake();
    };
    await Promise.all(this.all.filter(isBehind).map(catchUp));
  }

  /** One that no client holds is not worth a start until it is asked for. A failure is in the extension's status. */
  async #follow(instance: Instance): Promise<void> {
    if (this.#isHeld(instance)) await this.#restart(instance).catch(() => {});
    else if (instance.deployment) instance.retire();
  }

  async #restart(instance: Instance): Promise<void> {
    // A generation that is starting now has read the old settings.
    await instance.steady();
    const extension = this.#extension;
    const pkg = instance.deployment && extension.load();
    if (!pkg || !extension.release) return;
    const { setback } = extension;
    const mend = (): void => {
      if (extension.setback === setback && setback?.code === "activation_failed") extension.setback = undefined;
    };
    await instance.swap({ release: extension.release, pkg, scope: instance.scope }, mend).catch((error: unknown) => {
      if (codeOf(error) !== "superseded") throw error;
    });
  }

  #take(pkg: Package | undefined, scope: Scope): Instance {
    const instance = this.#matching(pkg, scope) ?? new Instance(this.#host, this.#extension, scope);
    instance.nextScope = scope;
    this.#pins.set(scope.variables, instance);
    this.#instances.delete(instance);
    this.#instances.set(instance, performance.now());
    if (this.#instances.size > 1) this.#sweep();
    return instance;
  }

  #matching(pkg: Package | undefined, scope: Scope): Instance | undefined {
    const alike = this.all.filter((instance) => suits(this.#extension, pkg, instance.scope, scope));
    const current = alike.filter(({ deployment }) => deployment && deployment.release === this.#extension.release);
    const choices = current.length > 0 ? current : alike;
    const exact = choices.findLast((instance) => suits(this.#extension, pkg, scope, instance.scope));
    return choices.find((instance) => instance === this.#pins.get(scope.variables)) ?? exact ?? choices.at(-1);
  }

  get #isInUse(): boolean {
    return this.all.some((instance) => instance.hasServed && this.#isHeld(instance));
  }

  #isHeld(instance: Instance): boolean {
    const extension = this.#extension;
    const { source, pkg, activation } = extension;
    const clients = this.#held().filter(({ workspace }) => (source.workspace ?? workspace) === workspace);
    return clients.some((client) => this.#matching(pkg, scopeFor(extension, pkg, client, activation)) === instance);
  }

  /** Ends what one-off commands have left behind. Where no client holds any, the most recent stays. */
  #sweep(): void {
    const isUsed = (instance: Instance): boolean =>
      this.#isHeld(instance) || instance.alive.some((it) => it.isBusy || it.starting);
    const spare = this.all.filter((instance) => !isUsed(instance));
    if (spare.length === this.#instances.size) spare.pop();
    for (const [index, instance] of spare.entries()) {
      const isIdle = performance.now() - (this.#instances.get(instance) ?? 0) >= IDLE_MS;
      if ((isIdle || spare.length - index > INSTANCES_KEPT) && this.#instances.delete(instance)) void instance.stop();
    }
    clearTimeout(this.#sweeper);
    if (this.#instances.size > 1) this.#sweeper = setTimeout(() => this.#sweep(), IDLE_MS).unref();
  }
}

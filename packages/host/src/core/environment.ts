import type { Package } from "@tenon/contract/package";
import type { Instance } from "./instance.ts";

type Variables = Record<string, string>;

/** Where programs and the user's files are, and what Windows cannot start a process without. Nothing secret. */
export const BASIC_VARIABLES: readonly string[] = ["PATH", "HOME", "USERPROFILE", "SystemRoot", "ComSpec", "PATHEXT"];

export function pickVariables(env: Record<string, string | undefined>, names: readonly string[]): Variables {
  return Object.fromEntries(names.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
}

/** The variables that a package asks for: its settings, and those that its commands refer to. */
export function variablesOf(pkg: Package): string[] {
  const commands = [...pkg.servers, ...pkg.hooks.map((hook) => (hook.kind === "mcp" ? {} : hook.run))];
  return [...new Set([...Object.keys(pkg.settings), ...referencedVariables(commands)])];
}

/** The names in Compozy's `{{env:NAME}}` placeholders and `env:NAME` references. */
export function referencedVariables(commands: readonly object[]): string[] {
  const references = JSON.stringify(commands).matchAll(/(?:\{\{|")env:([A-Za-z_]\w*)(?:\}\}|")/g);
  return [...references].map(([, name = ""]) => name);
}

/** The variables that the host was handed, by workspace. They are held in memory only. */
export class Environment {
  readonly #base: Record<string, string | undefined>;
  readonly #offered = new Map<string | undefined, Variables>();
  readonly #wanted: (() => string[])[] = [];

  constructor(base: Record<string, string | undefined>) {
    this.#base = base;
  }

  /** Adds to the global variables that every command is asked for, such as those that config.toml refers to. */
  want(names: () => string[]): void {
    this.#wanted.push(names);
  }

  /** Which variables a command should hand over for these instances. */
  wantedBy(instances: readonly Instance[]): { global: string[]; workspace: string[] } {
    const namesOf = (isGlobal: boolean): string[] =>
      instances
        .filter(({ enabled, source }) => enabled && (source.workspace === undefined) === isGlobal)
        .flatMap(({ pkg }) => (pkg ? variablesOf(pkg) : []));
    return { global: [...this.#wanted.flatMap((names) => names()), ...namesOf(true)], workspace: namesOf(false) };
  }

  /** A variable that is not offered keeps its value. */
  offer(workspace: string | undefined, values: Variables): void {
    this.#offered.set(workspace, { ...this.#offered.get(workspace), ...values });
  }

  get(name: string, workspace?: string): string | undefined {
    return this.#offered.get(workspace)?.[name] ?? this.#base[name];
  }

  /** All that an instance's processes may inherit. */
  inheritedBy({ source }: Instance, pkg: Package): Variables {
    const available = { ...this.#base, ...this.#offered.get(source.workspace) };
    return pickVariables(available, [...BASIC_VARIABLES, ...variablesOf(pkg)]);
  }

  /** Its settings, and the variables that its servers refer to. PATH differs from shell to shell, so it is left out. */
  declaredValuesOf(instance: Instance): Variables {
    const { pkg } = instance;
    if (!pkg) return {};
    const referenced = referencedVariables(pkg.servers).filter((name) => name !== "PATH");
    return { ...pickVariables(this.inheritedBy(instance, pkg), referenced), ...this.settingsOf(instance, pkg) };
  }

  /** A stored value wins over the environment's, as it does in Compozy. */
  settingsOf(instance: Instance, pkg: Package | undefined): Variables {
    if (!pkg) return {};
    return pickVariables(
      { ...this.inheritedBy(instance, pkg), ...instance.secrets.values() },
      Object.keys(pkg.settings),
    );
  }
}

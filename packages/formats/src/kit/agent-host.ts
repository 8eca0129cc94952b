import type { Connector } from "../connect/connector.ts";
import type { HookDialect } from "../hooks/dialect.ts";
import type { Target } from "../package/format.ts";

/** What an extension can offer besides its tools and hooks. `compozy` is that host's own protocol and surfaces. */
type Feature = "skills" | "servers" | "compozy";

/**
 * What a generation's hook process knows of a host. Each host's `dialect.ts` declares one, and is bundled into
 * that program, so it imports no library.
 */
export interface HostDialect {
  /** The name of its folder here, and what `--target` and `connect` take. */
  id: string;
  title: string;
  /** The id of the target whose files it loads. */
  target: string;
  naming: Naming;
  hooks?: HookDialect;
}

/** All that is known about one agent host. The build, doctor, connect and the support page read this. */
export interface AgentHost extends HostDialect {
  format: Target;
  /** The npm package that the interop suite runs. Absent when the host's documents are all we have. */
  testedWith?: string;
  carries: Feature[];
  /** Where a setting's value comes from, in a few words. */
  settingsFrom: string;
  connect?: Connector;
}

export interface Naming {
  /** The name that the host makes for a plugin's tool, before any shortening. `server` is given unless it is the plugin's own. */
  full(extension: string, tool: string, server?: string): string;
  /** What the host adds to that name without documenting its form. */
  adds?: "a prefix" | "a hash";
  /** What the host shows in place of a name that it finds too long. */
  shorten?(name: string): string;
  /** A longer name costs the tool its place. */
  dropsAbove?: number;
  /** For a host whose names cannot be predicted exactly: whether `shown` is the name `full`. */
  matches?(shown: string, full: string): boolean;
}

/** The name that the model and the hooks see. */
export function shownName({ naming }: HostDialect, extension: string, tool: string, server?: string): string {
  const name = naming.full(extension, tool, server);
  return naming.shorten?.(name) ?? name;
}

/** Replaces all but letters, digits, `_` and `-`, which is what model APIs take. */
export function apiSafe(name: string, substitute: string = "_"): string {
  return name.replace(/[^\w-]/g, substitute);
}

export function underscored(name: string): string {
  return name.replace(/\W/g, "_");
}

// Which clients may share a process. Its settings decide, and how it reaches the network; PATH and the like do not.
import { startsInWorkspace } from "@tenon/client/start";
import type { Package } from "@tenon/contract/package";
import {
  BASIC_VARIABLES,
  NETWORK_VARIABLES,
  pickVariables,
  settingValue,
  type Variables,
} from "@tenon/contract/variables";
import type { HostedExtension } from "./extension.ts";
import type { Scope } from "./source.ts";

/** What a client's processes would start with. */
export function scopeFor(
  extension: HostedExtension,
  pkg: Package | undefined,
  client: Scope,
  activation: Variables,
): Scope {
  const followsClient = client.workspace !== undefined && pkg && startsInWorkspace(pkg, extension.dataDir);
  const workspace = extension.source.workspace ?? (followsClient ? client.workspace : undefined);
  return { workspace, variables: client.variables, activation };
}

/**
 * Whether a process that started with `running` will do for `wanted`. A client that names no proxy takes any,
 * since many agents pass on no such variable, and a local server may not bear a second copy.
 */
export function suits(extension: HostedExtension, pkg: Package | undefined, running: Scope, wanted: Scope): boolean {
  const network = (scope: Scope): string => JSON.stringify(pickVariables(scope.variables, NETWORK_VARIABLES));
  const takesAny = network(wanted) === "{}" && pkg?.servers.some(({ transport }) => transport === "stdio");
  const isReachable = takesAny || network(wanted) === network(running);
  return isReachable && valuesOf(extension, pkg, running) === valuesOf(extension, pkg, wanted);
}

/** The variables that every process gets, but for those that the package has as settings. */
export function ambientNames(pkg: Package | undefined): string[] {
  return [...BASIC_VARIABLES, ...NETWORK_VARIABLES].filter((name) => !pkg?.settings[name]);
}

/** Through the Host API a program may reach other extensions, so then the variables for those count too. */
function valuesOf(extension: HostedExtension, pkg: Package | undefined, scope: Scope): string {
  const others = pkg?.compozy?.permissions.length ? Object.keys(scope.variables).sort() : [];
  const ambient = ambientNames(pkg);
  // What is stored is the same for all, so it matters only where it comes before the activation's value.
  const sources = Object.keys({ ...scope.activation }).length > 0 ? extension.sourcesOf(scope) : scope;
  const given = [...extension.wanted(pkg), ...others].flatMap((name) => {
    const found = ambient.includes(name) ? undefined : settingValue(name, {}, sources);
    return found && found.origin !== "stored" ? [[name, found.value]] : [];
  });
  return JSON.stringify([scope.workspace, given]);
}

/**
 * The activation that follows when a command with these variables activates `pkg`. With `isInUse` it changes no value
 * that a connected client has, but still supplies a required setting that has none. `replaces` drops earlier values.
 */
export function activationBy(
  extension: HostedExtension,
  pkg: Package | undefined,
  variables: Variables,
  { isInUse, replaces }: { isInUse: boolean; replaces: boolean },
): Variables {
  const { activation } = extension;
  const isMissing = (name: string): boolean => {
    const setting = extension.pkg?.settings[name];
    return Boolean(
      setting?.required && !settingValue(name, setting, extension.sourcesOf({ variables: {}, activation })),
    );
  };
  const fixed = isInUse ? extension.wanted().filter((name) => !isMissing(name)) : [];
  const free = extension.wanted(pkg).filter((name) => ![...fixed, ...ambientNames(pkg)].includes(name));
  return { ...(replaces ? pickVariables(activation, fixed) : activation), ...pickVariables(variables, free) };
}

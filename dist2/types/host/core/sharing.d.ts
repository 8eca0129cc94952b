import type { Package } from "./../../contract/package.js";
import { type Variables } from "./../../contract/variables.js";
import type { HostedExtension } from "./extension.js";
import type { Scope } from "./source.js";
/** What a client's processes would start with. */
export declare function scopeFor(extension: HostedExtension, pkg: Package | undefined, client: Scope, activation: Variables): Scope;
/**
 * Whether a process that started with `running` will do for `wanted`. A client that names no proxy takes any,
 * since many agents pass on no such variable, and a local server may not bear a second copy.
 */
export declare function suits(extension: HostedExtension, pkg: Package | undefined, running: Scope, wanted: Scope): boolean;
/** The variables that every process gets, but for those that the package has as settings. */
export declare function ambientNames(pkg: Package | undefined): string[];
/**
 * The activation that follows when a command with these variables activates `pkg`. With `isInUse` it changes no value
 * that a connected client has, but still supplies a required setting that has none. `replaces` drops earlier values.
 */
export declare function activationBy(extension: HostedExtension, pkg: Package | undefined, variables: Variables, { isInUse, replaces }: {
    isInUse: boolean;
    replaces: boolean;
}): Variables;

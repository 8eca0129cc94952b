import type { Instance } from "../core/instance.js";
import type { Registry } from "../core/registry.js";
import type { Scope } from "../core/source.js";
/** Starts the package in `dir` as a link that is not recorded, in place of any link of its name. */
export declare function loadFolder(registry: Registry, scope: Scope, dir: string): Promise<Instance>;

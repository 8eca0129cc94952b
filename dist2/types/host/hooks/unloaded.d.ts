import type { Guard } from "./../../formats/connect/plugin.js";
import type { HostedExtension } from "../core/extension.js";
import type { Instance } from "../core/instance.js";
import type { Decision, Happening } from "./chain.js";
/** It is on, and so are its hooks, but its files cannot be used. */
export declare function isUnloaded({ extension, deployment }: Instance): boolean;
/** The refusal of a guard that fails closed and cannot be loaded. Its tenon.json is trusted for nothing but that. */
export declare function refusalOfUnloaded({ name, extension }: Instance, happening: Happening): Decision["ending"];
export declare function unloadedGuards({ name: extension, release }: HostedExtension): Guard[];

import type { Provide, Publishes, Setting } from "./../../../contract/description.js";
import type { Command } from "./../../../contract/package.js";
import type { Field } from "../../documents/field.js";
export declare const PROCESS_KEYS: string[];
export declare const ENV_PLACEHOLDER: RegExp;
/** Compozy keeps a variable with such a name out of plain `env`. */
export declare function isSecretLike(name: string): boolean;
/** `vault` is the namespace that the process's vault references must be in, where Compozy has one. */
export declare function readProcess(table: Field, vault?: "extensions" | "hooks"): Command | undefined;
export declare function readDuration(field: Field): number | undefined;
export declare function readProvides(list: Field): Provide[];
export declare function readPermissions(list: Field): string[];
/** `requires_env` only allows a value to be bound, so none of these is required. */
export declare function readRequiredEnv(list: Field): Record<string, Setting>;
export declare function readPublishes(table: Field): Publishes | undefined;

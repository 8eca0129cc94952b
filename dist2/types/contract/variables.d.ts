import type { Setting } from "./description.js";
import type { Package } from "./package.js";
/** An environment, such as `process.env`. */
export type Variables = Readonly<Record<string, string | undefined>>;
/** Where programs and the user's files are, and what Windows cannot start a process without. Nothing secret. */
export declare const BASIC_VARIABLES: readonly string[];
/** How to reach the network: the proxy, and the certificate authorities as Node, OpenSSL, Python and curl name them. */
export declare const NETWORK_VARIABLES: readonly string[];
/** All that a process gets without having declared it. */
export declare const INHERITED_VARIABLES: readonly string[];
export declare function pickVariables(env: Variables, names: readonly string[]): Record<string, string>;
export type SettingOrigin = "variable" | "stored" | "activation" | "default";
export interface SettingSources {
    /** Those of the command that asks. */
    variables: Variables;
    /** What `tenon secrets` has kept. It is not looked at for a setting that has a variable. */
    stored?: Readonly<Record<string, unknown>>;
    /** Those of the command that linked, approved or enabled the extension. */
    activation?: Variables;
}
/** The asking command's own variable, else the stored value, else the activation's, else the default. A blank value counts as none. */
export declare function settingValue(name: string, setting: Setting, sources: SettingSources): {
    value: string;
    origin: SettingOrigin;
} | undefined;
/** The value of each setting that has one. */
export declare function settingValues(settings: Record<string, Setting>, sources: SettingSources): Record<string, string>;
/** By the same rule, for what is not a setting, such as a proxy or the variable in a header. */
export declare function variableValues({ variables, stored, activation }: SettingSources): Variables;
/** The variables that a package declares: its settings, and those that its commands refer to. */
export declare function declaredVariables({ settings, servers, hooks }: Package): string[];
/** The names in `{{env:NAME}}` placeholders and `env:NAME` references. */
export declare function variablesReferredTo(commands: readonly object[]): string[];

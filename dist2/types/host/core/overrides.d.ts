import type { Issue } from "./../../contract/issue.js";
import type { Package } from "./../../contract/package.js";
import type { EntrySettings } from "./plugin-settings.js";
/** The package as its entry shapes it. A bad override costs only its server, and is added to `issues`. */
export declare function configure(pkg: Package, id: string, entry: EntrySettings, issues: Issue[]): Package;
/** A header of `over` replaces one of that name in any case. */
export declare function withHeaders<Value>(base: Record<string, Value>, over: Record<string, Value>): Record<string, Value>;

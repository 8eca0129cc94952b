import type { Found } from "./discovery.js";
/** What the user decided about the plugin at one real path. */
interface Choice {
    root: string;
    workspace?: string;
    /** The tree hash that `tenon approve` bound. */
    approved_hash?: string;
    /** From `tenon enable`, `disable` or `approve`. */
    enabled?: boolean;
    /** What config.toml said at the time. The choice lapses when that changes, so the later of the two counts. */
    over?: boolean;
}
/** `<TENON_HOME>/plugins.json`. */
export declare class Choices {
    #private;
    constructor(home: string);
    approvedHash(found: Found): string | undefined;
    /** `configured` is config.toml's word on the plugin, if it has one. */
    isEnabled(found: Found, configured: boolean | undefined): boolean;
    record(found: Found, change: Omit<Choice, "root" | "workspace">): void;
}
export {};

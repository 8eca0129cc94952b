import type { AgentInstall } from "./../../../contract/status.js";
import type { Removal } from "../../host.js";
import { type ScopeFlags } from "../daemon.js";
export interface RemoveOptions extends ScopeFlags {
    deleteData?: boolean;
    /** Only out of these agents, as a list with commas. */
    from?: string;
}
export type Removed = Omit<Removal, "status"> & {
    status: "removed" | "kept";
    installed_in?: AgentInstall[];
};
/** Takes an install out of its agents first, and keeps it while one still has it, so that another run can finish. */
export declare function removeEverywhere(name: string, options: RemoveOptions, onProgress: (text: string) => void): Promise<Removed>;

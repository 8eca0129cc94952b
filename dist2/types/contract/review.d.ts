import type { Issue } from "./issue.js";
import type { ComponentKind, Unread } from "./package.js";
import type { AgentInstall, ConsentArea, ExtensionStatus } from "./status.js";
/** What a user agrees to by approving one hash. */
export interface Review {
    name: string;
    version: string;
    description?: string;
    format: string;
    generation_hash: string;
    path: string;
    /** `runs` is a command line or an address. */
    servers: {
        name: string;
        transport: string;
        runs: string;
    }[];
    /** `inert` says why tenon's host does not run one. */
    hooks: {
        name: string;
        event: string;
        matcher?: string;
        runs: string;
        inert?: string;
    }[];
    /** Absent when only the running program can tell. */
    tools?: {
        name: string;
        description?: string;
        read_only: boolean;
        destructive?: boolean;
    }[];
    /** The servers whose tools are known only once they run, and so are in no comparison. */
    undeclared_servers?: string[];
    /** The characters that the model has before it uses anything, as far as they are declared. */
    model_text?: number;
    skills: string[];
    /** `served` is true for each, since a connected agent gets every kind. */
    components: {
        kind: ComponentKind;
        name: string;
        path: string;
        served: boolean;
    }[];
    /** What only the host that the package was written for may use. */
    unread: Unread[];
    resources: string[];
    settings: {
        name: string;
        description?: string;
        secret: boolean;
        required: boolean;
    }[];
    /** The environment variables that it is handed. */
    variables: string[];
    /** The Host API methods that it is granted. */
    permissions: string[];
    /** Those that it asks for and, coming from a published source, does not get. */
    withheld_permissions: string[];
    consent_areas: ConsentArea[];
    issues: Issue[];
}
export interface Change {
    kind: "package" | "server" | "hook" | "tool" | "prompt" | "mcp_resource" | "instructions" | "permission" | "setting" | "variable" | ComponentKind | "resource" | "unread" | "file";
    name: string;
    change: "added" | "removed" | "changed";
    /** True if what worked for a user of the old version can fail with the new. */
    breaking?: boolean;
    /** What breaks, or else what differs, in words. */
    detail?: string;
    /** All that differs in it, with what breaks first. */
    differences?: Difference[];
    /** How many characters more the model is given for it. Negative for fewer. */
    model_text_delta?: number;
}
export interface Difference {
    /** One sentence. */
    detail: string;
    breaking?: boolean;
}
/** What a list of changes is read with: the newer version's size for the model, and what could not be seen. */
export type Coverage = Pick<Review, "model_text" | "undeclared_servers">;
/** The status of what serves, and a review of the newest files, which may still wait for approval. */
export interface Inspection extends ExtensionStatus {
    /** Absent when the files cannot be read or were altered. */
    review?: Review;
    /** From the approved files to the ones under review. */
    changes?: Change[];
    /** What `rollback` would return to. */
    previous_version?: string;
}
/** One row of `update`. The names are Compozy's, plus ours. */
export interface Update extends Coverage {
    name: string;
    slug: string;
    registry: string;
    current_version?: string;
    latest_version?: string;
    path: string;
    status: "current" | "available" | "updated" | "failed";
    approval?: ExtensionStatus["approval"];
    generation_hash?: string;
    changes?: Change[];
    installed_in?: AgentInstall[];
    error?: {
        code: string;
        message: string;
        fix?: string;
    };
}

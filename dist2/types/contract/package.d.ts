import type { Command, Description, EventHookDescription, Identity, Publishes, Server, Setting } from "./description.js";
import type { HookName, ToolKind } from "./hooks.js";
import type { Fields } from "./json.js";
/**
 * What any format's reader returns for a directory. Validation, consent and launch all use it,
 * so what was approved is what runs. Paths are `/`-separated and relative to `root`.
 */
export interface Package extends Omit<Identity, "version"> {
    /** Absolute, with links resolved. */
    root: string;
    /** The format that was read, and whose rules launch it. */
    format: string;
    version?: string;
    /** Placeholders are still in them. The package's own program, if it has one, is first. */
    servers: Server[];
    settings: Record<string, Setting>;
    components: Component[];
    hooks: PackageHook[];
    /** All that was found and not read. */
    unread: Unread[];
    /** What the user's machine must have, in words. */
    needs?: string[];
    /** Present when the manifest says what the program offers. */
    declared?: Description;
    compozy?: CompozyParts;
}
/** A new kind is a word here, and a line in each host that reads or carries it. A project keeps each in `<kind>s/`. */
export declare const COMPONENT_KINDS: readonly ["skill", "command", "agent", "rule"];
export type ComponentKind = (typeof COMPONENT_KINDS)[number];
/** Prose for the model, with what its host is told about it. */
export interface Component {
    kind: ComponentKind;
    name: string;
    description?: string;
    /** Of its file, which for a skill is its SKILL.md. */
    path: string;
    /** As the package spells it. */
    frontMatter: Fields;
    body: string;
    /** The whole file as it was when read, front matter included. */
    text: string;
    /** Set once it has been put in Claude Code's form from another target's. `lost` is what that form cannot say. */
    original?: {
        target: string;
        text: string;
        lost: string[];
    };
    /** The one target that it is for. */
    only?: string;
}
export declare function componentsOf(pkg: Pick<Package, "components"> | undefined, kind: ComponentKind): Component[];
/** A file or folder, or one key of a manifest, that its host may use and we do not. */
export interface Unread {
    path: string;
    key?: string;
    /** Such as "LSP servers". */
    what: string;
}
/** What only Compozy and tenon's own host act on. */
export interface CompozyParts {
    resources: ShippedResource[];
    bundles: Bundle[];
    permissions: string[];
    provides: string[];
    publishes?: Publishes;
}
export type { Command, Protocol, RemoteServer, Server, StdioServer } from "./description.js";
/** A process ready to spawn: nothing is left to expand, and `env` is its whole environment. */
export interface Launch {
    command: string;
    args: string[];
    cwd: string;
    env: Record<string, string>;
}
/** What a format needs in order to turn a Command into a Launch. */
export interface LaunchContext {
    /** May not exist yet. */
    dataDir: string;
    /** The user's project folder. */
    workspace?: string;
    /** The variables that may be inherited. Each format takes only those that its host would. */
    env: Record<string, string>;
    /** Values of the package's declared settings. */
    settings: Record<string, string>;
}
export interface ShippedResource {
    kind: "agent" | "loop" | "layout" | "automation";
    name: string;
    path: string;
}
export interface Bundle {
    name: string;
    description?: string;
    path: string;
    profiles: BundleProfile[];
}
export interface BundleProfile {
    name: string;
    description?: string;
    agents: ShippedResource[];
    layouts: ShippedResource[];
    /** The agents that its jobs and triggers name. */
    agentReferences: string[];
}
export type PackageHook = PatchHook | HostHook | ProcessHook | McpActionHook;
/** Compozy's kind: a new process for each event, a payload in and a patch out. */
export interface PatchHook extends EventHookDescription {
    kind: "event";
    run: Command;
}
/** A new process for each event, in the dialect of one agent host, or of tenon's own. */
export interface HostHook {
    kind: "host";
    name: string;
    /** That host's id. */
    dialect: string;
    /** As that host names it. */
    event: string;
    /** The portable event that it stands for. Without one, only that host can run it. */
    on?: HookName;
    /** Which tools it is for, or which starts of a session: names between `|`, or a regular expression. */
    matcher?: string;
    /** The `on` of a generation's own tool hook. */
    toolKinds?: ToolKind[];
    timeoutMs?: number;
    failClosed?: boolean;
    /** It only observes, so nothing waits for it. */
    isAsync?: boolean;
    /** A rule in that host's own language that narrows when it runs. */
    condition?: string;
    run: Command;
}
export type InterceptStage = "before_llm" | "after_llm" | "before_tool" | "after_tool" | "approve_tool";
interface StagedHook {
    name: string;
    intercept: InterceptStage[];
    observe: string[];
}
/** PicoClaw's kind: one long-lived process that speaks JSON-RPC. */
export interface ProcessHook extends StagedHook {
    kind: "process";
    run: Command;
}
/** PicoClaw's other kind: a call to one of the package's own servers. */
export interface McpActionHook extends StagedHook {
    kind: "mcp";
    server: string;
    tool: string;
    arguments: Fields;
    result: "ignore" | "append_to_user_message" | "approval";
}
/** What a hook runs on, in its own dialect's words. */
export declare function eventsOf(hook: PackageHook): string[];

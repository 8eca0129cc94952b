import type { HookName, ToolKind } from "./hooks.js";
import type { Fields, JsonSchema } from "./json.js";
/** What a program says it offers and needs. Every manifest and every list is a function of it. */
export interface Description extends Identity {
    /** Given to the model by the MCP hosts that support it. */
    instructions?: string;
    provides: Provide[];
    /** Host API methods. */
    permissions: string[];
    /** By environment variable name. */
    settings: Record<string, Setting>;
    tools: ToolDescription[];
    resources: ResourceDescription[];
    resourceTemplates: ResourceTemplateDescription[];
    prompts: PromptDescription[];
    /** The lists that the running program may narrow or add to. The others never change. */
    changingLists?: ListName[];
    hooks: HookDescription[];
    eventHooks: EventHookDescription[];
    /** Other MCP servers to ship. `./` paths and `${PLUGIN_ROOT}` start at the generation. */
    servers: Server[];
    commandGroups: CommandGroup[];
    watchSourceKinds: string[];
    publishes?: Publishes;
}
export interface Identity {
    /** Lower-case letters, digits and `-`. Hosts put it before each tool's name, so keep it short. */
    name: string;
    /** Three-part SemVer, such as `1.2.0`. Hosts cache by version, so raise it for each release. */
    version: string;
    /** A name for people, where a host shows one. */
    title?: string;
    /** One sentence, shown wherever the extension is listed. */
    description?: string;
    author?: {
        name: string;
        email?: string;
        url?: string;
    };
    homepage?: string;
    repository?: string;
    /** An SPDX id, such as `MIT`. */
    license?: string;
    keywords?: string[];
    icons?: Icon[];
}
export type ListName = "tools" | "prompts" | "resources";
export type Provide = "tool.provider" | "memory.backend" | "model.source" | "loop.watch_source";
export declare const SETTING_TYPES: readonly ["number", "boolean", "directory", "file"];
export interface Setting {
    description?: string;
    secret?: boolean;
    required?: boolean;
    /** Absent for text. */
    type?: (typeof SETTING_TYPES)[number];
    /** The only texts that it takes. */
    choices?: readonly string[];
    /** As it would stand in a variable, whatever the type. */
    default?: string;
}
export interface Icon {
    src: string;
    mimeType?: string;
    sizes?: string[];
    theme?: "light" | "dark";
}
/** How a tool, a resource or a prompt is shown. */
export interface Presentation {
    /** A name for people, where a host shows one. */
    title?: string;
    /** What it is for and when to use it. This is what the model reads. */
    description?: string;
    icons?: Icon[];
    /** Passed to MCP clients as it is. */
    _meta?: Fields;
}
interface Listed extends Presentation {
    name: string;
}
/** A hint that is absent was not stated. */
export interface ToolDescription extends Listed {
    /** Set only when it differs from the id made from the names. */
    id?: string;
    inputSchema: JsonSchema;
    outputSchema?: JsonSchema;
    readOnly?: boolean;
    destructive?: boolean;
    idempotent?: boolean;
    openWorld?: boolean;
    requiresInteraction?: boolean;
    friendlyVerb?: string;
    preview?: string;
    command?: ToolCommand;
    /** It runs as an MCP task for a client that can take one. `required` refuses any other client. */
    task?: boolean | "required";
    /** What an OAuth caller's token must grant. */
    scopes?: readonly string[];
    /** The HTML file of its MCP App, relative to the project. */
    view?: string;
}
export interface ToolCommand {
    verb: string;
    summary: string;
    example?: string;
    /** Flag name to top-level input field. */
    flags?: Record<string, string>;
}
export interface CommandGroup {
    path: string;
    summary: string;
}
export interface ResourceDescription extends Listed {
    uri: string;
    mimeType?: string;
}
export interface ResourceTemplateDescription extends Listed {
    uriTemplate: string;
    mimeType?: string;
}
export interface PromptDescription extends Listed {
    arguments?: {
        name: string;
        title?: string;
        description?: string;
        required?: boolean;
    }[];
}
/** A hook that every host runs. */
export interface HookDescription {
    name: HookName;
    timeoutMs: number;
    /** Whether a throw or a timeout refuses the action instead of letting it go ahead. */
    failClosed: boolean;
    /** Of a tool hook: the kinds of tool that it is for. Without it, it is for every call. */
    on?: ToolKind[];
}
/** A hook on one of Compozy's own events. */
export interface EventHookDescription {
    name: string;
    event: string;
    mode: "sync" | "async";
    priority: number;
    required?: boolean;
    timeoutMs?: number;
    matcher?: Record<string, string | boolean>;
}
export interface Publishes {
    families: string[];
    maxScope?: "global" | "workspace";
}
/** A Description that offers nothing yet. */
export declare function emptyDescription(identity: Identity): Description;
/** The address of a view's resource. It stays the same when the view changes. */
export declare function viewAddress(extension: string, path: string): string;
/** Where the view of anyone's tool is, under the standard's key or the flat one from before it. */
export declare function viewAddressOf({ _meta }: ToolDescription): string | undefined;
/** Where a generation keeps the contents of that resource, as JSON. */
export declare function viewFile(address: string): string;
/** The tool to offer as a first thing to try: one that only reads if there is one, and never one that may destroy. */
export declare function harmlessTool(tools: ToolDescription[]): ToolDescription | undefined;
/** `tenon` is MCP with Compozy's health, provide and Host API methods on the same connection. */
export type Protocol = "tenon" | "mcp" | "compozy";
export type Server = StdioServer | RemoteServer;
/** A process as a manifest declares it. */
export interface Command {
    command: string;
    args: string[];
    env?: Record<string, string>;
    /** Variable name to a reference such as `env:NAME`. */
    secretEnv?: Record<string, string>;
    cwd?: string;
}
export interface StdioServer extends Command {
    name: string;
    transport: "stdio";
    protocol: Protocol;
    /**
     * From a plugin that was built as it is. `${NAME}` in it is a setting or an inherited variable, and without `cwd`
     * it starts in the user's project folder.
     */
    isFromPlugin?: boolean;
    healthIntervalMs?: number;
    shutdownTimeoutMs?: number;
}
export interface RemoteServer {
    name: string;
    transport: "streamable-http" | "sse";
    url: string;
    headers?: Record<string, string>;
    isFromPlugin?: boolean;
}
export {};

import type { ContentBlock, Progress, ResourceContents, ToolResult } from "./../../contract/content.js";
import type { ExtensionStatus, HostedSkill, HostedTool } from "./../../contract/status.js";
import type { HostApiOptions } from "../compozy/host-api/options.js";
import type { HookRun, Interception, Stage, StageParams, Turn } from "../hooks/stages.js";
import type { PluginOptions } from "./options.js";
export interface HostOptions extends HostApiOptions {
    /** Where data, approvals and config.toml are. By default `TENON_HOME`, else `~/.tenon`. */
    home?: string;
    /** The user's project folder. Its links and approved plugins are active too. */
    workspace?: string;
    /** In place of config.toml's `plugins` table. Relative paths start at the workspace, else the current folder. */
    plugins?: PluginOptions;
    /** Where `PATH`, settings and the `${VAR}` of overrides come from. By default `process.env`. */
    env?: Record<string, string | undefined>;
    /** Your own keys, to keep out of what hooks send to servers. */
    secrets?: string[];
}
export interface CallOptions extends Turn {
    onProgress?(progress: Progress): void;
    /** Puts a tool's question, an MCP elicitation, to the user. */
    onElicit?(params: {
        message: string;
        requestedSchema?: Record<string, unknown>;
    }, signal: AbortSignal): Promise<{
        action: "accept" | "decline" | "cancel";
        content?: Record<string, unknown>;
    }>;
}
/** A prompt, a resource or a template, as MCP lists it. */
export type Listed = {
    name: string;
    description?: string;
    uri?: string;
    uriTemplate?: string;
    arguments?: {
        name: string;
        description?: string;
        required?: boolean;
    }[];
};
/** A plugin system inside your own process. Name an `agent` to get only what that agent is allowed. */
export interface EmbeddedHost {
    /** Waits up to `startup_wait_ms` for what is still loading. */
    tools(scope?: {
        agent?: string;
    }): Promise<HostedTool[]>;
    /**
     * Calls a tool, inside the `before_tool`, `approve_tool` and `after_tool` hooks. Whatever the model should hear of
     * (a failure, a denial, an unknown id) is a result with `isError`. It rejects only when `signal` fires, or with the
     * code `turn_aborted` when a hook ends the turn. A call is never repeated.
     *
     * @example
     * const { content, isError } = await host.call("ext__notes__search", { query: "tea" });
     */
    call(id: string, input?: Record<string, unknown>, options?: CallOptions): Promise<ToolResult>;
    /** Ready at once, before any server. */
    skills(scope?: {
        agent?: string;
    }): HostedSkill[];
    /** What `tenon mcp` would list. Each skill is among the prompts and the resources. */
    list(catalogue: "prompts" | "resources" | "resourceTemplates", scope?: {
        agent?: string;
    }): Promise<Listed[]>;
    prompt(name: string, args?: Record<string, string>, options?: CallOptions): Promise<{
        messages: {
            role: string;
            content: ContentBlock;
        }[];
    }>;
    /** Reads a listed address, or one from a result. Undefined when there is no such resource. */
    read(uri: string, options?: CallOptions): Promise<ResourceContents[] | undefined>;
    /**
     * Runs a stage's hooks. Call it around your model, and around tools of your own.
     *
     * @example
     * const { action, params } = await host.intercept("before_llm", { model, messages });
     */
    intercept<Name extends Stage, Params extends StageParams[Name]>(stage: Name, params: Params, turn?: Turn): Promise<Interception<Params>>;
    /**
     * Tells the hooks that observe an event. It resolves when their actions have finished or failed.
     * `sessionEnd` and `beforeCompact` run the hooks of those names.
     *
     * @example
     * await host.emit("turn_completed", { UserMessage: question, FinalContent: answer });
     */
    emit(event: string, payload?: Record<string, unknown>, turn?: Turn): Promise<HookRun[]>;
    statuses(): ExtensionStatus[];
    /** Runs the generation or package in `dir`, in any format, until the host closes. Nothing is recorded. */
    load(dir: string): Promise<ExtensionStatus>;
    /** Cancels the plugins' calls, ends their processes, and reads them and the settings again. Data stays. */
    reload(plugins?: PluginOptions): Promise<void>;
    /** Cancels every call and ends every process. */
    close(): Promise<void>;
}

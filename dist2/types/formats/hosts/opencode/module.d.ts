export declare const OPENCODE_ENTRY = "opencode.mjs";
export declare const OPENCODE_ROOT = "${PLUGIN_ROOT}";
/** `${NAME}` or `${NAME:-default}`, which the module fills from the environment in a server's entry. */
export declare const VARIABLE: RegExp;
/** What the module finds under `opencodePlugin` in package.json. Any string may hold {@link OPENCODE_ROOT}. */
export interface OpencodePlugin {
    mcpServers?: Record<string, object>;
    /** The events that have a hook, as opencode 1 names them. A script's also has what Node is given to run it. */
    hooks?: (string | {
        event: string;
        args: string[];
    })[];
    /** Those of them that are refused when their hooks cannot be loaded. */
    failClosed?: string[];
    /** `path` is that of the SKILL.md, from the root. */
    skills?: Record<string, {
        description?: string;
        path: string;
    }>;
    /** A template has `$ARGUMENTS`, and `$1` for the first argument. */
    commands?: Record<string, {
        description?: string;
        template: string;
    }>;
    /** The lists hold opencode 1's names of permissions. With `allow`, all else is denied. `model` is `provider/id`. */
    agents?: Record<string, {
        description: string;
        prompt: string;
        allow?: string[];
        deny?: string[];
        model?: string;
    }>;
    /** Paths from the root, of text that the model always has. */
    instructions?: string[];
}
export declare const OPENCODE_MODULE: string;

import type { Fields } from "./../../../contract/json.js";
import type { AskHook } from "../../hooks/dialect.js";
import { type OpencodeCall } from "./sessions.js";
interface Session {
    sessionID: string;
}
interface Invocation extends OpencodeCall {
    agent: string;
    messageID: string;
    id: string;
}
interface Events {
    "execute.before": Invocation;
    "execute.after": OpencodeCall & {
        result?: {
            content?: string | object[];
            metadata?: Fields;
        };
        error?: {
            message: string;
        };
    };
    prompt: Session & {
        prompt: {
            text: string;
        };
    };
    compaction: Session;
    "experimental.idle": Session;
    evaluate: {
        action: string;
        resources: string[];
        effect: string;
        message?: string;
    };
}
type Hook = <Name extends keyof Events>(name: Name, handler: (event: Events[Name]) => unknown) => Promise<unknown>;
/** What we use of the context that opencode 2 gives a plugin's `setup`. */
export interface SetupContext {
    location: {
        directory: string;
    };
    tool: {
        hook: Hook;
    };
    permission: {
        hook: Hook;
        assert(request: object): Promise<void>;
    };
    session: {
        hook: Hook;
        get(session: Session): Promise<{
            parentID?: string;
        }>;
        context(session: Session): Promise<{
            type: string;
        }[]>;
    };
}
/**
 * Registers the portable hooks with opencode 2, and gives what to call when the plugin unloads.
 * A handler refuses by throwing, and changes by mutating.
 */
export declare function registerHooks(ask: AskHook, ctx: SetupContext): Promise<() => Promise<void>>;
export {};

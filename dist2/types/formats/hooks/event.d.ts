import { type HookEvents, type HookName } from "./../../contract/hooks.js";
import { type Fields } from "./../../contract/json.js";
import { type HostDialect } from "../kit/agent-host.js";
import type { HookDialect } from "./dialect.js";
export type HookHost = HostDialect & {
    hooks: HookDialect;
};
interface Extension {
    name: string;
    title?: string;
    tools: {
        name: string;
    }[];
}
/** The portable form of a host's payload. */
export declare function hookEvent(host: HookHost, name: HookName, raw: Fields, extension: Extension): HookEvents[HookName];
/** What a hook is told of a payload: one event, or one for each address of a call that fetches several. */
export declare function hookEvents(...[host, name, raw, extension]: Parameters<typeof hookEvent>): HookEvents[HookName][];
/** The text in a value that may be a string, a list of blocks, or an object around either. */
export declare function textWithin(value: unknown): string;
export {};

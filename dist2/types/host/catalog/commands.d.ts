import type { Fields } from "./../../contract/json.js";
import type { Instance } from "../core/instance.js";
/** A slash command, as an MCP prompt. */
export interface CommandPrompt {
    listed: {
        name: string;
        description: string;
        arguments: Fields[];
    };
    text(args: Fields): string;
}
/** A skill or a prompt of the same name keeps that name. */
export declare function commandsOf({ name: extension, livePkg: pkg }: Instance): CommandPrompt[];

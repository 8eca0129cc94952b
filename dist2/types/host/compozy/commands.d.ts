import { type Risk } from "./../../contract/compozy/describe.js";
import type { CommandGroup } from "./../../contract/description.js";
import { type CommandFlag } from "./../../formats/hosts/compozy/command-flags.js";
import type { Tools } from "../catalog/tools.js";
import type { Instance } from "../core/instance.js";
import type { Scope } from "../core/source.js";
/** A tool's verb for operators, in the shape that Compozy lists. */
export interface ExtensionCommand {
    extension: string;
    verb: string;
    tool_id: string;
    summary: string;
    example?: string;
    flags: CommandFlag[];
    risk_class: Risk;
    /** This host never asks: whoever types the command is the operator. */
    approval_required: false;
}
export interface CommandList {
    commands: ExtensionCommand[];
    groups: (CommandGroup & {
        extension: string;
    })[];
}
export declare function commandListOf(tools: Tools, instances: readonly Instance[], scope: Scope): CommandList;

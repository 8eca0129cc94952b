import type { ToolResult } from "./../../contract/content.js";
import type { ToolDescription } from "./../../contract/description.js";
import type { Package } from "./../../contract/package.js";
import type { HostedSkill } from "./../../contract/status.js";
import type { Instance } from "../core/instance.js";
/** A tool that the host itself answers for an extension. */
export interface OwnTool extends ToolDescription {
    run(input: unknown): ToolResult;
}
/** Skills are live as soon as their instance has been woken. `reader` is the id of its tool that reads their files. */
export declare function skillsOf({ name: extension, livePkg }: Instance, reader: string | undefined): HostedSkill[];
/** The tool that reads a plugin's skills and references, if it has any. */
export declare function resourceTools(id: string, pkg: Package): OwnTool[];

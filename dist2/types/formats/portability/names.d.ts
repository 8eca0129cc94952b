import { type GenerationManifest } from "./../../contract/generation.js";
import type { Issue } from "./../../contract/issue.js";
import { type AgentHost } from "../kit/agent-host.js";
/** Checks each tool's name in the form that each host gives it. A tool gets one issue of each kind at most. */
export declare function nameIssues({ name: extension, tools, program }: Pick<GenerationManifest, "name" | "tools" | "program">, hosts: AgentHost[], server?: string): Issue[];

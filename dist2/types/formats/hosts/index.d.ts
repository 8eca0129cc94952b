import type { GenerationManifest } from "./../../contract/generation.js";
import type { Command, Launch, LaunchContext, Package } from "./../../contract/package.js";
import type { AgentHost, Wing } from "../kit/agent-host.js";
import type { Format, LaunchKind, Target } from "../package/format.js";
/** In the order in which they are shown. */
export declare const agentHosts: AgentHost[];
/** The one way in to Compozy's part of an extension, for code that is not Compozy's. */
export declare const wing: Wing;
export declare const targets: Target[];
/** In the order in which a folder that holds several is read. */
export declare const formats: Format[];
/** The hosts with these ids, and those that load a target with one of them. All of them when none is named. */
export declare function selectHosts(ids?: readonly string[]): AgentHost[];
/** The hosts that a generation was built for. */
export declare function hostsOf({ hosts, targets }: Pick<GenerationManifest, "hosts" | "targets">): AgentHost[];
/** What a generation records of the hosts and targets that its build names. */
export declare function builtFor(ids?: readonly string[]): Pick<GenerationManifest, "hosts" | "targets">;
/** The targets that those hosts load. */
export declare function selectTargets(ids?: readonly string[]): Target[];
export declare function formatNamed(id: string): Format;
/** One of a package's commands, ready to spawn by the rules of the format that it was read in. */
export declare function launchOf(pkg: Package, command: Command, context: LaunchContext, kind?: LaunchKind): Launch;

import type { GenerationManifest, HostFacts } from "./../../contract/generation.js";
import type { Issue } from "./../../contract/issue.js";
import type { Fields } from "./../../contract/json.js";
import type { Command, Component, Launch, LaunchContext, Package, RemoteServer, Server, Unread } from "./../../contract/package.js";
import type { Folder } from "./folder.js";
/** A generation's second package root, for the hosts that would trip on the files at its top. */
export declare const NATIVE_ROOT = "native";
/** Copilot CLI takes its own catalogue before Claude Code's, which Codex and Muse Code also read. */
export declare const MARKETPLACE_FILES: Record<"claude" | "copilot" | "cursor", string>;
/** In either root: what is tenon's own, under a name that no author's folder has. */
export declare const OWN_FOLDER = "dev.tenon";
/** In a shared marketplace: it lists every package, even one for hosts that read no catalogue. */
export declare const OWN_CATALOGUE: string;
export type LaunchKind = "server" | "hook";
/** One host's way of laying out a package: how to recognise it, read it and start what it declares. */
export interface Format {
    id: string;
    /** Where it lives in a generation. A hand-written package has it at the top in either case. */
    root: "top" | typeof NATIVE_ROOT;
    /** The file of a marketplace in which its hosts look for plugins. */
    catalogue?: string;
    detect(folder: Folder): boolean;
    /** The id of another format that would detect the same manifest, and refuse it. */
    replaces?(folder: Folder): string | undefined;
    /** Runs nothing. Every finding goes to the folder's issues. Undefined when the host would refuse the whole package. */
    read(folder: Folder): Package | undefined;
    /** Expands a command of `pkg` as its host would. Throws a TenonError if the host would refuse to start it. */
    launch(command: Command, pkg: Package, context: LaunchContext, kind: LaunchKind): Launch;
    /** Set when a build takes a plugin in this format as it is. */
    asProject?: {
        /** The target that gets what only this format's host understands. */
        target: string;
        /** One of its commands, subagents or rules in Claude Code's form. */
        adopt?(component: Component, folder: Folder): Component;
        /** Its host fills in `$NAME` in a server's entry as it does `${NAME}`. */
        takesBareVariables?: boolean;
    };
}
/** A format that a build writes. */
export interface Target extends Format {
    /** A folder that holds several formats is read in the one where this is highest. */
    precedence?: number;
    write(input: WriteInput): Written;
    /** A command, a subagent or a rule in its hosts' form. Undefined for a kind that they have no place for. */
    render?(component: Component, input: WriteInput): Rendering | undefined;
    /** Whether its hosts put settings into this server's address and headers. */
    fillsSettings?(server: RemoteServer): boolean;
    /** What a server needs that this manifest cannot say. `write` leaves such a server out. */
    unmetNeed?(server: Server): string | undefined;
    /** One line: what to type to install the generation at `dir`, which is already quoted for a shell. */
    installHint(manifest: GenerationManifest, dir: string): string | undefined;
    /** The same for a published generation, where the host can fetch it by itself. */
    publishedHint?(manifest: GenerationManifest, published: PublishedAt): string | undefined;
    /** The names under which a release offers the generation as a zip, so that the host's installer finds it. */
    releaseAssets?(manifest: GenerationManifest, stem: string): string[];
    /** What a tenon program must know when this target's hosts start it. */
    facts: HostFacts;
    /** Its hosts name a data folder but leave it to the server to make. */
    leavesDataDir?: boolean;
}
export interface PublishedAt {
    /** A branch whose top is the generation, or else the marketplace that holds it. */
    git?: {
        url: string;
        branch: string;
    };
    marketplace?: string;
    /** `repository` is `owner/name`. */
    release?: {
        repository: string;
        tag: string;
        repositoryUrl: string;
    };
}
export interface WriteInput {
    manifest: GenerationManifest;
    /** All that the project has, whether or not a host gets it. */
    components: Component[];
    /** The program's files and the shipped ones, as `/`-separated paths in the generation. */
    paths: string[];
    /** Resources are listed as plain paths, for a Compozy that does not know their tables. */
    olderCompozy?: boolean;
    /** By target. */
    overlays?: Record<string, Overlay>;
    /** The content of the package.json among `paths`, which a target may have to share. */
    packageJson?: Fields;
    /** The project's files that declare a plugin's servers and hooks. */
    sources?: {
        servers?: string;
        hooks?: string;
    };
}
/** What one target alone gets: from the project's `hosts/<target>/`, or from a plugin that was written for its host. */
export interface Overlay {
    /** The project's files, by their paths from the target's root. */
    copies: Record<string, string>;
    /** What to merge into the JSON files at these paths from that root. */
    documents: Record<string, Fields>;
    parts: Unread[];
    /** Set when `documents` has a plugin's servers or hooks in the host's own words, so that ours are left out. */
    servers?: string[];
    hasHooks?: boolean;
    /** The settings that are left out likewise. */
    settings: string[];
}
export interface Rendering {
    /** Text by path from the top of the generation. The first is the component's own file. */
    files: Record<string, string>;
    /** What of the component has no effect there. */
    without?: string[];
    /** The tools that a subagent gets there beyond those that it asks for. */
    wider?: string[];
    /** Another target whose form this is too, so that a component which was written for that one needs no change. */
    formOf?: string;
}
export interface Written {
    /** Text by path from the top of the generation, whichever root the format lives in. */
    files: Record<string, string>;
    /** What the host would refuse. */
    issues?: Issue[];
}
/** A Package that offers nothing yet. */
export declare function emptyPackage(folder: Folder, format: string, name: string): Package;

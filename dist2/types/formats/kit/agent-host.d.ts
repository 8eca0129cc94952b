import type { GenerationManifest } from "./../../contract/generation.js";
import type { ComponentKind, Package } from "./../../contract/package.js";
import type { Review } from "./../../contract/review.js";
import type { Connector, Places } from "../connect/connector.js";
import type { Field } from "../documents/field.js";
import type { HookDialect } from "../hooks/dialect.js";
import type { Folder } from "../package/folder.js";
import type { PublishedAt, Target, WriteInput } from "../package/format.js";
/** One thing that an extension offers. */
export interface Part {
    /** A kind of component, `tool`, `prompt`, `resource`, `hook`, `server`, or a kind of one host's own. */
    kind: string;
    name: string;
    /** Of a component. */
    path?: string;
}
/** The kinds of part that a host has a place for: `true`, or the other form that it takes there, such as "a skill". */
export type Carries = {
    [Kind in ComponentKind | "tool" | "prompt" | "resource" | "server"]?: true | string;
};
/** What any host gets by starting the extension's MCP server. */
export declare const OVER_MCP: Carries;
/** What a host of plugins gets: that, the extension's other servers, and its skills. */
export declare const AS_PLUGIN: Carries;
/** What a host gets that has a place for every kind of component. */
export declare const WHOLE_PLUGIN: Carries;
/**
 * What a generation's hook process knows of a host. Each host's `dialect.ts` declares one, and is bundled into
 * that program, so it imports no library.
 */
export interface HostDialect {
    /** The name of its folder here, and what `--target` and `connect` take. */
    id: string;
    title: string;
    /** The id of the target whose files it loads. */
    target: string;
    naming: Naming;
    hooks?: HookDialect;
}
/** All that is known about one agent host. The build, doctor, connect and the support page read this. */
export interface AgentHost extends HostDialect {
    format: Target;
    evidence: Evidence;
    /** In place of its target's, for a host that shares the target with another. */
    installHint?: Target["installHint"];
    /** For a host that installs from a marketplace on a git branch. */
    marketplace?: {
        /** Names that it was seen to refuse. */
        reserved: string[];
        add(git: NonNullable<PublishedAt["git"]>): string;
        /** Fetches the host's copy of the marketplace again. */
        refresh(marketplace: string): string;
        /** Each of these takes `plugin@marketplace`. */
        install(id: string): string;
        update(id: string): string;
    };
    /** Which hooks it carries is in `hooks.events`. */
    carries: Carries;
    /** Where a setting's value comes from, in a few words. */
    settingsFrom: string;
    connect?: Connector;
    /** For a host with no installer. One that has a command for it declares that in its `AgentCli`. */
    dropIn?: DropIn;
}
export type Machine = Pick<Places, "home" | "env">;
/** How a plugin is installed by putting it where the host looks. */
export interface DropIn {
    /** A folder in the home that shows the host to be on this machine, for one with no command line. */
    sign?: string;
    /** The folder for a copy of the host's root, or the file that `loader` fills. */
    path(machine: Machine, name: string): string;
    /** A file that loads the generation at `dir`, and its place when it is for one project. */
    loader?: {
        text(dir: string): string;
        inProject(project: string, name: string): string;
    };
    /** What is left for the user to do. */
    next: string;
}
/** What tenon's claims about a host rest on. */
export interface Evidence {
    /** Tests run the host itself, or only its own code for reading plugins, or nothing of it. */
    kind: "run" | "parser" | "documents";
    /** Of the host. A host with documents only has one if they name it. */
    versions: string[];
    /** The npm packages that the tests take it from, one for each version. */
    packages?: string[];
    /** What else is known, or what that leaves unchecked, as sentences. */
    note?: string;
}
/** In a few words, such as "run on 1.19.5 and 2.2.5". */
export declare function evidenceOf({ evidence: { kind, versions } }: AgentHost): string;
export interface Naming {
    /** The name that the host makes for a plugin's tool, before any shortening. `server` is given unless it is the plugin's own. */
    full(extension: string, tool: string, server?: string): string;
    /** What the host adds to that name without documenting its form. */
    adds?: "a prefix" | "a hash";
    /** What the host shows in place of a name that it finds too long. */
    shorten?(name: string): string;
    /** A longer name costs the tool its place. */
    dropsAbove?: number;
    /** For a host whose names cannot be predicted exactly: whether `shown` is the name `full`. */
    matches?(shown: string, full: string, extension: {
        name: string;
        title?: string;
    }): boolean;
}
/** The name that the model and the hooks see. */
export declare function shownName({ naming }: HostDialect, extension: string, tool: string, server?: string): string;
/** Replaces all but letters, digits, `_` and `-`, which is what model APIs take. */
export declare function apiSafe(name: string, substitute?: string): string;
export declare function underscored(name: string): string;
/**
 * The parts of an extension that only one agent host, and tenon's own, act on. This is all that the rest of tenon
 * knows of them: the registry holds the one wing, which is Compozy's.
 */
export interface Wing {
    /** That host, which also names its protocol and the folder of a generation that holds its files. */
    id: string;
    /** Checks its folders in a project, and gives the place of a project's path in a generation. */
    place(project: Folder, isPlugin: boolean): (path: string) => string;
    /** Checks its members of tenon.json. */
    check(manifest: Field): void;
    read(generation: Folder, manifest: GenerationManifest, root: string): Pick<Package, "compozy" | "hooks">;
    /** Each with the member of the definition, or the folder, that it comes from. */
    parts(input: WriteInput): (Part & {
        field: string;
    })[];
    /** What a package from a published or a local source is granted, and what it ships. */
    review(pkg: Pick<Package, "compozy">, isPublished: boolean): Pick<Review, "permissions" | "withheld_permissions" | "consent_areas" | "resources">;
}

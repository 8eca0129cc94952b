import type { Identity, Setting } from "./../../contract/description.js";
import { type GenerationManifest } from "./../../contract/generation.js";
import type { Issue } from "./../../contract/issue.js";
import type { Command, RemoteServer, Server } from "./../../contract/package.js";
import { Field } from "../documents/field.js";
import { type Target } from "../package/format.js";
/** The three members that every manifest starts with. Some hosts insist on a description. */
export declare function identityOf({ name, version, description, title, }: Identity): Required<Pick<Identity, "name" | "version" | "description">>;
export declare function authorOf({ author, name }: Identity): NonNullable<Identity["author"]>;
export declare function detailsOf({ homepage, repository, license, keywords }: Identity): Partial<Identity>;
/** The catalogue that sends Claude Code, Codex and Muse Code to the native root. */
export declare function nativeMarketplace(identity: Identity): Record<string, string>;
/** A catalogue of one plugin, which lies at `source`. */
export declare function marketplace(identity: Identity, source: string): string;
/** A member for each setting, or undefined when there are none, so that the manifest leaves the key out. */
export declare function bySetting<Value>(settings: Record<string, Setting>, value: (name: string, setting: Setting) => Value): Record<string, Value> | undefined;
/** For a `settingHelp`: the source that works on every host. */
export declare const SECRETS_COMMAND = "\"tenon secrets set {name} --env {setting}\"";
/** What a server may need that some manifests have no way to say. */
declare const NEEDS: {
    data: string;
    cwd: string;
    env: string;
    secretEnv: string;
    headers: string;
    sse: string;
};
/** The `unmetNeed` of a manifest that cannot say these. None can say `secretEnv`. */
export declare function cannotSay(...lacks: (keyof typeof NEEDS)[]): (server: Server) => string | undefined;
/** How one manifest spells MCP servers. A part that is not given is written as a Command, or with Claude Code's keys. */
interface ServerWriter {
    /** The host's placeholders for the package root and for its data folder. */
    root: string;
    data?: string;
    own?(command: Command): object;
    /** Has the host hand the settings to a program of ours: the extension's own, or the launcher of a plugin's server. */
    withSettings?(command: Command): object;
    stdio?(command: Command): object;
    remote?(server: RemoteServer): object;
}
/** The command of the generation's own program, if that speaks MCP. */
export declare function ownCommand({ program }: GenerationManifest, root: string, target: string): Command | undefined;
/** The extension's own server and those that it ships, by name, but for any with an unmet need. */
export declare function writeServers(manifest: GenerationManifest, target: Target, writer: ServerWriter): Record<string, object> | undefined;
/** Whether a plugin's server needs more than a program on the PATH and its words, which is all that every host can say. */
export declare function needsLauncher(server: Server): boolean;
/** A server as a target's manifest names it. */
export declare function asStarted<Given extends Server>(server: Given, { id }: Pick<Target, "id">): Given;
export declare function unmetNeedOf(server: Server, target: Target): string | undefined;
export declare function typedRemote({ transport, url, headers }: RemoteServer): object;
/** A manifest with its tools and servers keyed by name, as the author wrote them, for reporting on. */
export declare function definitionField(manifest: GenerationManifest): Field;
/**
 * Findings about a file that has not been written yet, as findings about the definition: the build turns their
 * `field` into a place in the author's source. The first of `renames` that matches a field rewrites it.
 */
export declare function inDefinition(issues: Issue[], renames?: [RegExp, string][]): Issue[];
export {};

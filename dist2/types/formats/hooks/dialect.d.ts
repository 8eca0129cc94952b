import type { HookDescription } from "./../../contract/description.js";
import type { FileAction, HookName } from "./../../contract/hooks.js";
import { type HookEvents, type HookOutcome } from "./../../contract/hooks.js";
import type { Fields } from "./../../contract/json.js";
/** How one host asks its hooks, and how it wants to be answered. */
export interface HookDialect {
    /** The host's name for each event that it has. It is the last argument of the hook's command. */
    events: HostEvents;
    /** Its event after a call that failed, where that is not `events.afterTool`. */
    failureEvent?: string;
    /** It never tells a hook that a call failed. */
    hidesFailure?: boolean;
    /** Its other names for them, which a plugin's own hooks may use. */
    aliases?: Record<string, HookName>;
    /** It refuses a call when the hook before it fails. */
    failsClosed?: boolean;
    /** How to make it refuse when a hook's process cannot start, dies or is late: members of the entry, or the command's end. */
    closing?: {
        members?: Fields;
        suffix?: string;
    };
    /** What it puts before the name of an MCP server's tool, under its own names for the events. */
    toolPrefix?: string;
    /** Its name, after that prefix, for a tool of a server that the user added, with `{server}` and `{tool}`. */
    mcpName?: string;
    /** The other names under which a matcher fits one of its tools. */
    alsoCalled?: Record<string, string[]>;
    /** The variables that its plugins' scripts get beside PLUGIN_ROOT and PLUGIN_DATA, and where those scripts start. */
    scripts?: {
        root?: string[];
        data?: string[];
        project?: string[];
        settingPrefix?: string;
        startsInRoot?: boolean;
    };
    /** A tool's result as it shows it to a hook, where that is not the text itself. */
    showResult?(text: string, isShell: boolean): unknown;
    /** A hook's objection after a tool keeps the result from the model. */
    withholdsResult?: boolean;
    /** Its manifests give a hook's timeout in milliseconds, and not in seconds. */
    timesInMs?: boolean;
    /** The host's names for its tools that run a command line. */
    shellTools: string[];
    /** Its tools that read or change files, by name. The most usual one for each action comes first. */
    fileTools?: Record<string, FileTool>;
    /** The path that its file tools take a model's text for, where that is not the text itself. */
    fileNamed?(text: string, cwd: string): string;
    /** Its tools that fetch pages, each with the member of its input that holds the addresses. A `prompt` is prose. */
    webTools?: Record<string, string>;
    /** A hook's entry takes a regular expression for the names of the tools that it is for. */
    takesMatcher?: boolean;
    /** It can put a call to the user, and refuses it when nobody is there. Elsewhere `reply` gets a `deny` for an `ask`. */
    asks?: boolean;
    limits?: {
        /** It gives up on a hook that writes more than this to stdout or to stderr. */
        outputBytes?: number;
        /** It shows the model no more than this of a hook's context. */
        contextChars?: number;
    };
    /** What a hook may ask for that this host has no way to do. */
    ignores?: {
        [Name in HookName]?: (keyof HookOutcome)[];
    };
    /** The host stops waiting for a hook after this long, whatever the manifest says. */
    patienceMs?: {
        [Name in HookName]?: number;
    };
    /** The variable that tells hooks the data folder, where it is not the one that the server gets. */
    dataDirEnv?: string;
    read(payload: Fields): Reading;
    /** The portable events, where the payload brings them ready made. */
    eventsIn?(payload: Fields): HookEvents[HookName][] | undefined;
    /** `error` is there when the hook failed, and the outcome is then what follows from that. */
    reply(name: HookName, outcome: HookOutcome, payload: Fields, error?: string): object;
}
/** Where a file tool's input keeps each thing. A member may be a dotted path, and may lead through lists. */
export interface FileTool {
    action: FileAction;
    /** The members that may hold a path, the usual one first. */
    paths?: string[];
    /** The member that may hold a patch, which names its own files and actions. An input that is only text is `input`. */
    patch?: string;
    oldText?: string;
    newText?: string;
    /** It searches the file or the folder for its input's `pattern`. */
    searches?: boolean;
    /** It reads only images. */
    showsImage?: boolean;
}
export type HostEvents = {
    [Name in HookName]?: string;
};
/** Where a host's payload keeps each fact of the portable events. The values have not been checked. */
export type Reading = Partial<Record<{
    [Name in HookName]: keyof HookEvents[Name];
}[HookName], unknown>>;
/** The host's events that a portable one stands for. */
export declare function eventsFor({ events, failureEvent }: HookDialect, name: HookName): string[];
/** The portable event that a host's name stands for. */
export declare function portableEvent({ events, failureEvent, aliases }: HookDialect, event: string): HookName | undefined;
type Timed = Pick<HookDescription, "name" | "timeoutMs">;
/** How long the hook itself has on that host. */
export declare function ownTimeoutMs({ patienceMs }: HookDialect, { name, timeoutMs }: Timed): number;
export declare function hostTimeoutMs({ patienceMs }: HookDialect, { name, timeoutMs }: Timed): number;
/** Runs the extension's hook, if it has one, on a payload in the host's dialect. It never rejects. */
export type AskHook = (name: HookName, payload: object) => Promise<HookOutcome>;
export {};

import type { Fields } from "./../../contract/json.js";
import type { Component } from "./../../contract/package.js";
export declare const ARGUMENTS = "$ARGUMENTS";
export declare const PROSE_ROOT = "${CLAUDE_PLUGIN_ROOT}";
export declare const ROOT_VARIABLES: RegExp;
/** Values are written as JSON, which every YAML reader takes alike. */
export declare function markdownFile(frontMatter: Fields, body: string): string;
/**
 * Keeps a host from acting on `marks`. No host has an escape for them, so an invisible word joiner goes after the
 * first character of each.
 */
export declare function inert(text: string, marks: RegExp): string;
/** Its description, or else its first line, as Claude Code does. Most other hosts insist on one. */
export declare function descriptionOf({ description, body, name }: Pick<Component, "description" | "body" | "name">): string;
/** What a command's arguments should be. YAML reads the usual `argument-hint: [file]` as a list. */
export declare function hintOf({ frontMatter }: Component): string | undefined;
/** `git:push` as `git-push`: a name that every host takes, for a skill too. Empty when it has no letter or digit. */
export declare function slugOf(name: string): string;
/** The same for a host that takes only ASCII: any other letter is written as its code point. */
export declare function asciiSlugOf(name: string): string;
/** `wanted`, with a number after it if one of the components has that name already. */
export declare function freeName(wanted: string, components: Component[]): string;
/** What a host goes without when it has the component under another name. */
export declare function renamedTo(name: string, component: Component): string[];
export declare function withNotes(body: string, notes: (string | false | undefined)[]): string;
/** How one host reads the text of a component. */
export interface ProseReading {
    /** Its placeholder for all of a command's arguments. Without one, the model is told what ours stands for. */
    args?: string;
    /** It counts single arguments as Claude Code does. */
    takesPositionals?: boolean;
    /** How it names the plugin's folder. */
    root?: string;
    /** What it would act on. */
    marks?: RegExp;
}
/** The body for such a host, and what of the original no longer acts there. */
export declare function bodyFor(component: Component, reading: ProseReading): {
    body: string;
    without: string[];
};
/** The keys of its front matter that would have an effect, but for those in `kept`. `model: inherit` has none. */
export declare function keysBesides({ frontMatter }: Component, kept: string[]): string[];
/** The patterns of the files that a rule is limited to. */
export declare function scopeOf({ frontMatter: { paths } }: Component): string[];
/** A rule as a host that has no conditions shows it. */
export declare function ruleText(rule: Component, reading?: ProseReading): string;

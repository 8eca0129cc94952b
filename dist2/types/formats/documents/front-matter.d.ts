import { Field } from "./field.js";
import { SourceText } from "./source.js";
interface FrontMatter {
    /** Absent when the YAML gives no value. */
    fields?: Field;
    body: string;
    /** The whole file, with its `---` lines in the one form that every loader finds. */
    text: string;
}
/** The YAML between `---` lines at the top of a Markdown file. `expected` says in words what belongs there. */
export declare function frontMatterOf(source: SourceText, expected: string): FrontMatter | undefined;
/** What Claude Code makes of front matter that is not YAML: it tries again with prose in quotes and tabs as spaces. */
export declare function mendedFields({ path, text }: SourceText): Field | undefined;
export {};

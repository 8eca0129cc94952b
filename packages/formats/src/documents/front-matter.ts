import { Field } from "./field.ts";
import { SourceText } from "./source.ts";
import { parseYaml } from "./yaml.ts";

interface FrontMatter {
  /** Absent when the YAML gives no value. */
  fields?: Field;
  body: string;
  /** The whole file, with its `---` lines in the one form that every loader finds. */
  text: string;
}

/** A `key: value` line whose unquoted value has a character that means something to YAML. */
const PROSE_LINE = /^([\w-]+):[ \t]+(?=\S)(?!(["']).*\2\s*$|[|>][+-]?\s*$)(?=.*(?:[{}[\]*&#!|>%@`]|: ))(.+)$/gm;

/** The YAML between `---` lines at the top of a Markdown file. `expected` says in words what belongs there. */
export function frontMatterOf(source: SourceText, expected: string): FrontMatter | undefined {
  const { text } = source;
  const opening = /^\s*---[^\S\n]*\n/.exec(text)?.[0];
  if (opening === undefined) {
    const fix = `Start it with a --- line, then ${expected}, then another --- line.`;
    return source.error(0, "front-matter-missing", "The file does not start with front matter.", fix);
  }
  const closing = /^---[^\S\n]*$/m.exec(text.slice(opening.length));
  if (!closing) {
    const fix = "Add a --- line after its last key.";
    return source.error(0, "front-matter-missing", "The front matter is never closed.", fix);
  }
  if (!text.startsWith("---")) {
    const message = "There is blank space before the first ---, so strict hosts find no front matter.";
    source.warn(0, "front-matter-not-first", message, "Make --- the very first line.");
  }
  const end = opening.length + closing.index;
  const parsed = parseYaml(source, opening.length, end);
  const body = text.slice(end + closing[0].length);
  const fields = parsed?.value === null ? new Field(source, {}) : parsed?.object();
  return { fields, body, text: `---\n${text.slice(opening.length, end)}---${body}` };
}

/** What Claude Code makes of front matter that is not YAML: it tries again with prose in quotes and tabs as spaces. */
export function mendedFields({ path, text }: SourceText): Field | undefined {
  const quoted = text.replace(PROSE_LINE, (_, key, __, prose) => `${key}: ${JSON.stringify(prose.trim())}`);
  const spaced = quoted.replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
  return frontMatterOf(new SourceText(path, spaced), "")?.fields;
}

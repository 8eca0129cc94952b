// Which of a project's other files its components, servers and hooks refer to.
import { posix } from "node:path";
import { MANIFEST_BYTES } from "@tenon/contract/limits";
import { ROOT_VARIABLES } from "@tenon/formats/components/prose";
import { isLitter } from "./shipped.ts";

/** A text that may name files, and the folder that its relative paths start at. */
export interface Mention {
  text: string;
  from: string;
  /** It is a command or a manifest, so whatever it names is meant. */
  isExact?: boolean;
  isCode?: boolean;
}

/** The project's files, by `/`-separated paths. */
export interface Files {
  kindOf(path: string): string;
  /** Those at or below a path. */
  below(path: string): string[];
  /** Undefined for a file of more than `maxBytes`. */
  text(path: string, maxBytes: number): string | undefined;
}

export const CODE: RegExp =
  /\.(?:[cm]?[jt]sx?|py|rb|pl|php|sh|bash|zsh|ps1|cmd|bat|go|rs|lua)$|(?:^|\/)(?:bin|hooks|scripts)\/[^.]+$/;
const PROSE = /\.(?:mdc?|txt|json|ya?ml|toml)$/i;
const MARK = "\uE000";
const PATH = /\uE000?[\p{L}\p{N}_@.+/-]*[\p{L}\p{N}_/]/gu;
const BARE_ROOT = /\$(?:CLAUDE_|CURSOR_|COPILOT_)?PLUGIN_ROOT\b|\$\{\w*PLUGIN_ROOT:?[-?](?:[^{}]|\{[^{}]*\})*\}/g;
/** An author's own source may lie beside components, so one script there does not bring the others. */
const MIXED_FOLDERS = ["commands", "agents", "rules", "hosts", "node_modules"];
/** A repository's history and its remotes' passwords, and tenon's own notes. */
const NEVER = /(?:^|\/)\.(?:git|hg|svn|tenon)(?:\/|$)/;
/** What Node tries after the path that `require` is given. */
const IMPLIED = [".js", ".cjs", ".json", "/index.js"];

export interface SearchBounds {
  /** The names at the top that code may mean by a bare word. */
  tops: string[];
  isPlugin: boolean;
  /** The names at the top under which the project's own program has its source. */
  sources: string[];
}

/**
 * The files that `mentions` lead to, and those that these lead to in turn. A script brings all of scripts/, since it
 * may load its neighbours by any means. In a plugin any file brings its top-level folder, and code brings each top-level
 * file or folder that it names; but never one that holds the source of the project's own program.
 */
export function referredFiles(files: Files, mentions: Mention[], scope: SearchBounds): Set<string> {
  const { isPlugin, sources } = scope;
  const tops = scope.tops.filter((top) => !sources.includes(top));
  const found = new Set<string>();
  const followed = new Set<string>();
  const queue = [...mentions];
  const add = (path: string): void => {
    const [top = path, next] = path.split("/");
    const bringsFolder = top === "scripts" || (isPlugin && ![...MIXED_FOLDERS, ...sources].includes(top));
    // A hidden folder, such as .claude/, also holds the author's own settings.
    const folder = top.startsWith(".") && next ? `${top}/${next}` : top;
    const whole = bringsFolder ? folder : path;
    if (followed.has(whole) || NEVER.test(path)) return;
    followed.add(whole);
    for (const file of files.below(whole).filter((each) => !found.has(each))) {
      found.add(file);
      const mention = mentionIn(files, file);
      if (mention) queue.push(mention);
      if (mention && isPlugin && CODE.test(file)) for (const name of namedBy(mention.text, tops)) add(name);
    }
  };
  for (const mention of queue) for (const path of pathsIn(mention, files, scope)) add(path);
  return found;
}

export function mentionIn(files: Files, path: string): Mention | undefined {
  const isRead = (CODE.test(path) || PROSE.test(path)) && !path.includes("node_modules/");
  const text = isRead ? files.text(path, MANIFEST_BYTES) : undefined;
  return text === undefined ? undefined : { text, from: posix.dirname(path), isCode: CODE.test(path) };
}

/** Whether the text runs the plugin's folder as a project: from inside it, or by a name that its package.json gives. */
export function runsFolder({ text }: Mention, programs: string[]): boolean {
  const entersIt = /(?:\bcd|--(?:project|directory|cwd|prefix))[ =]["']?\uE000\/?["']?(?:\s|$)/.test(withMarks(text));
  return entersIt || programs.some((name) => text.includes(`\n${name} `) || text.includes(`\`${name} `));
}

function withMarks(text: string): string {
  return text.replace(BARE_ROOT, MARK).replace(ROOT_VARIABLES, MARK);
}

function pathsIn(
  { text, from, isExact, isCode }: Mention,
  files: Files,
  { isPlugin, sources }: SearchBounds,
): string[] {
  const marked = withMarks(text).replace(/\uE000\\?["']?[/\\]+/g, MARK);
  const isThere = (path: string, kinds: string[]): boolean =>
    path !== "." && !path.startsWith("..") && kinds.includes(files.kindOf(path));
  // Without the plugin's folder in front, prose that speaks of these means the user's own.
  const isUsers = (path: string): boolean => {
    const [top = ""] = path.split("/");
    const isPrivate = (top.startsWith(".") || sources.includes(top)) && top !== "scripts" && !isExact && !isCode;
    return isLitter(top) || (isPrivate && top !== from.split("/", 1)[0]);
  };
  const exists = (path: string, kinds: string[]): boolean => !isUsers(path) && isThere(path, kinds);
  return [...new Set(marked.match(PATH))].flatMap((word) => {
    if (word.startsWith(MARK)) {
      // What follows may be a pattern, or a file that is yet to be made.
      const steps = posix.normalize(word.slice(MARK.length)).split("/").filter(Boolean);
      const starts = steps.map((_, dropped) => steps.slice(0, steps.length - dropped).join("/"));
      return starts.find((path) => isThere(path, ["file", "folder", "outside"])) ?? [];
    }
    if (!/[./]/.test(word)) return [];
    const implied = isCode && /^\.\.?\//.test(word) ? IMPLIED.map((ending) => posix.join(from, word + ending)) : [];
    const required = implied.find((path) => exists(path, ["file"]));
    if (required) return required;
    // Prose has many words for the plugin's folder, as in <plugin root>/scripts/a.sh and ~/plugins/kit/scripts/a.sh.
    const endings = [...word.matchAll(/\/(?=([^/]+\/.+))/g)].map(([, ending = ""]) => posix.normalize(ending));
    const byEnding = endings
      .filter((path) => isPlugin || path.startsWith("scripts/"))
      .find((path) => exists(path, ["file"]));
    const isScriptAtTop = isPlugin && /^\/[^/]+$/.test(word) && CODE.test(word) && exists(word.slice(1), ["file"]);
    if (word.startsWith("/")) return isScriptAtTop ? word.slice(1) : (byEnding ?? []);
    // Prose speaks of the user's own src/ and package.json too, so from the top it takes a whole path to a file.
    const isFromTop = isExact || (word.includes("/") && (isPlugin || /^(?:\.\/)?scripts\//.test(word)));
    const kinds = isExact || word.startsWith("../") ? ["file", "folder"] : ["file"];
    const near =
      from !== "." && (isPlugin || word.startsWith("../") || files.kindOf(posix.join(from, word)) === "file");
    const places = [...(near ? [from] : []), ...(isFromTop ? ["."] : [])];
    return (
      places.map((place) => posix.join(place, word, ".").replace(/\/$/, "")).find((path) => exists(path, kinds)) ??
      byEnding ??
      []
    );
  });
}

/** As in `from core.config import`, `require("./tiny")` and `join(root, "templates")`. */
function namedBy(code: string, tops: string[]): string[] {
  const words = code.matchAll(
    /(?:\b(?:from|import) +(?=\w)|["'`](?:\.{1,2}\/)*|[)}]\/|\.\.\/)([\w.-]+)(?=["'`/\s;,])/g,
  );
  const names = new Set(
    [...words].flatMap(([whole, word = ""]) => (/^(?:from|import) /.test(whole) ? word.split(".", 1) : word)),
  );
  return tops.filter((top) => names.has(top) || (CODE.test(top) && names.has(posix.parse(top).name)));
}

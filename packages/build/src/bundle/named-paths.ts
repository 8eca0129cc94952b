import { posix } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { isVariable, spells, stringIn, type Token, textBetween } from "../tokens.ts";

/** Text in a module that may name a file or folder beside it. Only the disk can tell. */
export interface NamedPath {
  path: string;
  /** The last string that it was made from. */
  token: Token;
  /** It is used as a path, and does not merely look like a file's name. */
  isJoined: boolean;
  /** It is joined to the module's own location there and then, so it is certain to be wanted. */
  isAnchored: boolean;
  /** It is read from the working directory, as in `readFile("a.txt")` or `readFile(resolve("data/a.txt"))`. */
  isBare: boolean;
  /** It is read as data, even if it holds code. */
  isRead: boolean;
}

const JOINERS = new Set(["URL", "join", "resolve"]);
const READERS = /^(?:readFile|createReadStream|readdir)/;
const FILE_NAME = /^[^\s:*?<>|]+\.[a-z][a-z0-9]*$/i;
const TEMPLATE_PART = /^Template(?:Head|Middle|Tail)$/;
const OWN_FILE_BEFORE = /(?:\b__filename|import\.meta\.filename|\(import\.meta\.url\)),$/;
const CWD_BEFORE = /(?:\bresolve\(|process\.cwd\(\),)$/;
/** A tool has good reason to look in the working directory for package.json or .git/HEAD. */
const IN_PLAIN_FOLDER = /^(?:\.\/)?(?!node_modules\/)[^./][^/]*\//;

export function findNamedPaths(tokens: Token[]): NamedPath[] {
  const found: NamedPath[] = [];
  const calls: { name: string; open: number }[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const { type, value } = tokens[index] as Token;
    if (value === "(" && type === "Punctuator") calls.push({ name: tokens[index - 1]?.value ?? "", open: index });
    else if (value === ")" && type === "Punctuator") calls.pop();
    const first = textOf(tokens[index]);
    const call = calls.at(-1);
    if (!first || isSpecifier(tokens, index)) continue;

    const start = index;
    const inJoiner = JOINERS.has(call?.name ?? "");
    const parts = [first];
    while (inJoiner && tokens[index + 1]?.value === "," && stringIn(tokens[index + 2]) !== undefined) {
      index += 2;
      parts.push(stringIn(tokens[index]) ?? "");
    }
    const token = tokens[index] as Token;
    const goesOn = tokens[index + 1]?.value === "+" || token.value.endsWith("${");
    const isAppended = first.startsWith("/") && (tokens[start - 1]?.value === "+" || value.startsWith("}"));
    const whole = parts.join("/").replace(isAppended ? /^\/+/ : /^$/, "");
    const written = goesOn ? whole.slice(0, whole.lastIndexOf("/") + 1) : whole;
    const before = inJoiner ? textBetween(tokens, start - 8, start) : "";
    const isUrl = call?.name === "URL";
    // In `join(__filename, "../a")` the first step only takes off the file's name.
    const isFromFile = !isUrl && written.startsWith("..") && OWN_FILE_BEFORE.test(before);
    const path = isFromFile ? posix.join("file", written) : isUrl ? percentDecode(written) : written;
    const isJoined = inJoiner || isAppended;
    const isRead = calls.some(({ name }) => READERS.test(name));
    const isBare =
      (READERS.test(call?.name ?? "") && call?.open === start - 1) ||
      (isRead && CWD_BEFORE.test(before) && IN_PLAIN_FOLDER.test(path));
    if (!/^[^/\0\n]/.test(path) || !(isJoined || isBare || FILE_NAME.test(path))) continue;
    const isAnchored =
      isJoined &&
      (isFromFile || isLocation(tokens, start - 2) || spells(tokens, index + 1, ",", "import", ".", "meta"));
    found.push({ path, token, isJoined, isAnchored, isBare, isRead });
  }
  return found;
}

function textOf(token: Token | undefined): string | undefined {
  if (!token || !TEMPLATE_PART.test(token.type)) return stringIn(token);
  return token.value.slice(1, token.value.endsWith("${") ? -2 : -1);
}

function isSpecifier(tokens: Token[], index: number): boolean {
  const keyword = tokens[index - (tokens[index - 1]?.value === "(" ? 2 : 1)]?.value ?? "";
  return (
    ["from", "import", "require"].includes(keyword) ||
    ["require", "meta"].some((owner) => spells(tokens, index - 4, owner, ".", "resolve", "("))
  );
}

/** Whether the token at `index` ends `__dirname` or `import.meta.dirname`, in a call, a sum or a template. */
function isLocation(tokens: Token[], index: number): boolean {
  return [index, index + 1].some(
    (at) =>
      (spells(tokens, at, "__dirname") && isVariable(tokens, at)) || spells(tokens, at - 2, "meta", ".", "dirname"),
  );
}

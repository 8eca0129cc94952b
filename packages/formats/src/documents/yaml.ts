import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  type ParsedNode,
  parseDocument,
  type YAMLError,
} from "yaml";
import { lookalikeFix, quotedFix } from "./closest.ts";
import { Field } from "./field.ts";
import { Abandoned, attach, checkBulk, checkDepth, refuseNesting, type SourceText, type Spanned } from "./source.ts";

/**
 * Only what JSON can hold, whatever tags or `%YAML` line the text has. The library's own search for repeated keys takes
 * quadratic time.
 */
const OPTIONS = { schema: "core", resolveKnownTags: false, merge: false, uniqueKeys: false, prettyErrors: false };

/** The library is slow, and a watcher and the daemon meet the same front matter at every save. */
const parsed = new Map<string, Document.Parsed>();
const TEXTS_KEPT = 2048;
const LONGEST_KEPT = 1500;

/** Parses the text between two offsets. After a syntax error there is no value. */
export function parseYaml(source: SourceText, start: number = 0, end: number = source.text.length): Field | undefined {
  const anchors = new Map<string, unknown>();

  function convert(node: ParsedNode | null, depth: number, fallback: number): Spanned {
    if (!node) return { value: null, place: { start: fallback } };
    const place = { start: start + node.range[0], end: start + node.range[1] };
    if (isAlias(node)) {
      if (anchors.has(node.source)) return { value: anchors.get(node.source), place };
      reportSyntax(
        source,
        place.start,
        "A value that starts with * refers to an anchor, and there is none of this name",
      );
      throw new Abandoned();
    }
    const converted: Spanned = { value: isScalar(node) ? node.value : isSeq(node) ? [] : {}, place };
    if (!isScalar(node)) checkDepth(source, depth, place.start);
    if (isSeq<ParsedNode>(node)) {
      for (const [index, item] of node.items.entries()) attach(converted, index, convert(item, depth + 1, place.start));
    } else if (isMap(node)) {
      for (const pair of node.items) addMember(converted, pair.key, pair.value, depth + 1);
    }
    if (node.anchor) anchors.set(node.anchor, converted.value);
    return converted;
  }

  function addMember(map: Spanned, keyNode: ParsedNode, valueNode: ParsedNode | null, depth: number): void {
    const { place } = convert(keyNode, depth, map.place.start);
    const key = isScalar(keyNode) ? String(keyNode.value) : source.text.slice(place.start, place.end);
    if (map.place.children?.has(key))
      source.error(place.start, "key-repeated", `"${key}" is given twice.`, "Remove one of them.");
    const member = convert(valueNode, depth, place.start);
    member.place.key = place.start;
    attach(map, key, member);
  }

  try {
    const text = source.text.slice(start, end);
    if (!parsed.has(text)) checkBulk(source, tokensOf(text, start));
    const document = parsed.get(text) ?? parseDocument(text, OPTIONS);
    if (parsed.size === TEXTS_KEPT) parsed.clear();
    if (text.length <= LONGEST_KEPT) parsed.set(text, document);
    if (document.errors.length > 0) return reportErrors(source, start, document.errors);
    const { value, place } = convert(document.contents, 1, start);
    return new Field(source, value, place);
  } catch (error) {
    if (error instanceof Abandoned) return undefined;
    throw error;
  }
}

function* tokensOf(yaml: string, start: number): Generator<{ text: string; offset: number }> {
  let offset = start;
  for (const text of new Lexer().lex(yaml)) {
    yield { text, offset };
    // The lexer's own marks are not in the text.
    if (yaml.startsWith(text, offset - start)) offset += text.length;
  }
}

/** One slip gives the library several errors, so each line is reported once. */
function reportErrors(source: SourceText, start: number, errors: YAMLError[]): undefined {
  let reportedUpTo = -1;
  for (const { code, message, pos } of errors) {
    const offset = start + pos[0];
    if (code === "RESOURCE_EXHAUSTION") return refuseNesting(source, offset);
    if (code === "MULTIPLE_DOCS")
      return source.error(offset, "yaml-syntax", "A second YAML document starts here.", "Keep one in each file.");
    if (offset <= reportedUpTo) continue;
    reportedUpTo = lineEnd(source.text, offset);
    reportSyntax(source, offset, message);
  }
}

function reportSyntax(source: SourceText, offset: number, cause: string): void {
  const line = source.text.slice(source.text.lastIndexOf("\n", offset - 1) + 1, lineEnd(source.text, offset));
  // The separator is the only place where a lookalike breaks YAML; in prose it is just text.
  const separator = /^[ \w-]*:?/.exec(line)?.[0].length ?? 0;
  const fix =
    lookalikeFix(line, separator) ??
    quotedFix(line) ??
    "Indent with spaces, and put text that holds a colon or a bracket in double quotes.";
  source.error(offset, "yaml-syntax", `This is not valid YAML. ${cause}.`, fix);
}

function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end === -1 ? text.length : end;
}

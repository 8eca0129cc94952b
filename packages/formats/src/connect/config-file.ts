import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { codeOf, TenonError } from "@tenon/contract/error";
import { isFields } from "@tenon/contract/json";
import { stripComments } from "jsonc-parser";
import { parseJson } from "../documents/json.ts";
import { load, refuseErrors } from "../documents/load.ts";
import { SourceText } from "../documents/source.ts";
import { parseToml } from "../documents/toml.ts";
import { editJson, editToml } from "./edit.ts";

/** Claude Code keeps its history in the same file as its servers. */
const CONFIG_BYTES = 64 * 2 ** 20;

/** A host's own configuration file, of which one entry is ours. */
export interface ConfigFile {
  /** The entry as it is now. */
  entry: unknown;
  /** The file with the entry set, or without it. */
  with(entry: unknown): Buffer;
}

/** Throws, with the position, if the file does not parse. One that is absent or blank is empty. */
export function openConfig(file: string, path: string[], bytes: Buffer = readIfThere(file)): ConfigFile {
  const [parse, edit] = file.endsWith(".toml") ? [parseToml, editToml] : [parseJson, editJson];
  const [raw, marked] = [legacyHookDecode(bytes), getBOMEncoding(bytes)];
  const usesCrlf = raw.includes("\r\n") && !/(?<!\r)\n/.test(raw);
  const text = usesCrlf ? raw.replaceAll("\r\n", "\n") : raw;

  const top = stripComments(text).trim() === "" ? undefined : load(file, parse, { bytes, maxBytes: CONFIG_BYTES });
  const entry = path.reduce((field, key) => field?.object()?.get(key), top)?.value;
  if (top) refuseErrors(top);

  return {
    entry,
    with(next) {
      const edited = edit(text, path, next);
      const reread = parse(new SourceText(file, edited.replaceAll("\r\n", "\n")))?.value;
      if (
        !isDeepStrictEqual(replaced(reread, path), replaced(top?.value ?? {}, path)) ||
        !sameJson(at(reread, path), next)
      ) {
        throw new TenonError(
          "config_uneditable",
          `${path.join(".")} cannot be changed in ${file} without touching the rest.`,
          {
            fix: "Edit the file by hand. `tenon connect <host> --print` shows the entry.",
          },
        );
      }
      const saved = (marked ? "\uFEFF" : "") + (usesCrlf ? edited.replaceAll("\n", "\r\n") : edited);
      return Buffer.from(saved, marked?.startsWith("utf-16") ? "utf16le" : "utf8");
    },
  };
}

/** A JSON file's values as they are now, in its text from `before`. Undefined unless it has lost that text's comments. */
export function withCommentsOf(before: Buffer, file: string): Buffer | undefined {
  if (file.endsWith(".toml") || !hasComments(before)) return undefined;
  const now = readIfThere(file);
  if (now.length === 0 || hasComments(now)) return undefined;
  const [old, wanted] = [before, now].map((bytes) => openConfig(file, [], bytes).entry ?? {});
  return differences(old, wanted, []).reduce(
    (bytes, path) => openConfig(file, path, bytes).with(at(wanted, path)),
    before,
  );
}

function hasComments(bytes: Buffer): boolean {
  const text = legacyHookDecode(bytes);
  return stripComments(text) !== text;
}

function differences(old: unknown, now: unknown, path: string[]): string[][] {
  if (!isFields(old) || !isFields(now)) return isDeepStrictEqual(old, now) ? [] : [path];
  return Object.keys({ ...old, ...now }).flatMap((key) => differences(old[key], now[key], [...path, key]));
}

/** The entry alone, in the file's syntax. */
export function configSnippet(file: string, path: string[], entry: unknown): string {
  return (file.endsWith(".toml") ? editToml : editJson)("", path, entry).trimEnd();
}

export function sameJson(a: unknown, b: unknown): boolean {
  const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  return isDeepStrictEqual(plain(a), plain(b));
}

function at(value: unknown, path: string[]): unknown {
  return path.reduce((inner, key) => (isFields(inner) ? inner[key] : undefined), value);
}

/** `value` with a blank at `path`, so that two documents can be compared apart from that entry. */
function replaced(value: unknown, [key, ...rest]: string[]): unknown {
  return key === undefined ? null : { ...(isFields(value) ? value : {}), [key]: replaced(at(value, [key]), rest) };
}

export function readIfThere(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return Buffer.alloc(0);
    throw error;
  }
}

import type { SourceMap } from "node:module";
import { fs, path } from "../node.ts";

const FRAME =
  /(?<=\(|\bat (?:async )?)(?:file:|[A-Za-z]:)?[\\/][^\n]*?[\\/]((?:files[\\/])?extension\.[cm]js):(\d+):(\d+)/g;

const OWN_FRAME = /\n +at [^\n]*[\\/]lib[\\/](?:stdio|http|hook|compozy)\.cjs:\d+:\d+\)?/g;

let map: SourceMap | undefined;

/**
 * Points the stack frames in `text` at the author's source, and drops the runtime's own from among them. The map is read
 * when the first frame is logged.
 */
export function withSourcePositions(text: string, root: string): string {
  if (!text.includes("extension.")) return text;
  return text.replace(OWN_FRAME, "").replace(FRAME, (frame, bundle: string, line: string, column: string) => {
    try {
      const { SourceMap } = process.getBuiltinModule("node:module");
      map ??= new SourceMap(JSON.parse(fs.readFileSync(path.join(root, `${bundle}.map`), "utf8")));
      const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
      if (!("originalSource" in entry) || !entry.originalSource) return frame;
      return `${entry.originalSource}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
    } catch {
      return frame;
    }
  });
}

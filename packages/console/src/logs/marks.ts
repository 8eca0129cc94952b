import type { ExtensionStatus } from "@tenon/contract/status";
import type { NumberedLine } from "../daemon/live.ts";

export interface Mark {
  id: string;
  extension: string;
  generation: string;
}

/** The lines, with a mark wherever an extension's generation differs from that of its line before. */
export function withMarks(lines: NumberedLine[], extensions: ExtensionStatus[]): (NumberedLine | Mark)[] {
  const current = new Map<string, string>();
  const rows: (NumberedLine | Mark)[] = [];
  function mark(id: string, extension: string, generation: string | undefined): void {
    if (!generation || current.get(extension) === generation) return;
    current.set(extension, generation);
    rows.push({ id, extension, generation });
  }
  for (const line of lines) {
    mark(`before ${line.id}`, line.extension, line.generation_hash);
    rows.push(line);
  }
  // A generation that has logged nothing yet is still a change.
  for (const { name, generation_hash } of extensions) if (current.has(name)) mark(`now ${name}`, name, generation_hash);
  return rows;
}

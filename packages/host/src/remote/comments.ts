import { replaceFile } from "@tenon/artifact/atomic-file";
import { readIfThere, withCommentsOf } from "@tenon/formats/connect/config-file";

/** Runs a host's own command, and puts back the comments that it drops from `file`, as Copilot CLI's do. */
export async function keepingComments<Result>(file: string, command: () => Promise<Result>): Promise<Result> {
  const before = readIfThere(file);
  try {
    return await command();
  } finally {
    const mended = withCommentsOf(before, file);
    if (mended) replaceFile(file, mended);
  }
}

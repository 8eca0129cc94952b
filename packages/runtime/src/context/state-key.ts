import { crypto, fs, path } from "../node.ts";
import type { Environment } from "./environment.ts";

/** TENON_STATE_KEY, or else a key kept in the data folder, so that a question outlives a restart. */
export function stateKeyOf(environment: Environment): string {
  const configured = environment.variable("TENON_STATE_KEY");
  if (configured) return configured;
  const fresh = crypto().randomBytes(32).toString("base64url");
  try {
    const file = path.join(environment.dataDir, "state.key");
    if (!fs.existsSync(file)) createOnce(file, fresh);
    return fs.readFileSync(file, "utf8") || fresh;
  } catch {
    // On a read-only file system the key lasts as long as the process.
    return fresh;
  }
}

/** A link fails if the name is taken, so of two racing processes one wins, and its file is whole. */
function createOnce(file: string, content: string): void {
  const draft = `${file}.${crypto().randomUUID()}`;
  fs.writeFileSync(draft, content, { mode: 0o600 });
  try {
    fs.linkSync(draft, file);
  } catch (error) {
    if (!fs.existsSync(file)) throw error;
  } finally {
    fs.rmSync(draft);
  }
}

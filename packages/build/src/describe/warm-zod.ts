import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { inspectDefinition } from "../definition/inspect.ts";

const CHUNK = "extension.zod.cjs";

type Zod = { object?(shape: object): unknown; string?(): unknown };

/**
 * Loads and exercises an earlier generation's Zod while the describer waits, which is most of a describe's time.
 * The function that it gives hands that copy to the generation at `root`, if its Zod is the same to the byte.
 */
export function warmZod(earlier: string | undefined): (root: string) => void {
  try {
    if (earlier === undefined) return () => {};
    const load = createRequire(join(earlier, CHUNK));
    const bytes = readFileSync(join(earlier, CHUNK));
    for (const { object, string } of Object.values<Zod>(load(`./${CHUNK}`))) {
      const input = object?.({ text: string?.() });
      inspectDefinition({ name: "warm", version: "0.0.0", tools: { warm: { input, run() {} } } });
    }
    const loaded = load.cache[load.resolve(`./${CHUNK}`)];
    return (root) => {
      const file = join(root, CHUNK);
      if (existsSync(file) && bytes.equals(readFileSync(file))) load.cache[file] = loaded;
    };
  } catch {
    // That generation has no Zod, or has gone. The describe is then only slower.
    return () => {};
  }
}

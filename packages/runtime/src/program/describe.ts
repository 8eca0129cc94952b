import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describePayload } from "@tenon/contract/compozy/describe";
import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";

/** Prints Compozy's describe payload, or with `--full` the whole Description. No author's code runs. */
export function main(root: string, args: string[]): void {
  const manifest: GenerationManifest = JSON.parse(readFileSync(join(root, GENERATION_FILE), "utf8"));
  const { format: _format, targets: _targets, program: _program, ...description } = manifest;
  const digest = (text: string): string => createHash("sha256").update(text).digest("hex");
  const payload = args.includes("--full") ? description : describePayload(description, digest);
  process.stdout.write(`${JSON.stringify(payload)}\n`);
}

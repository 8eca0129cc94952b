import { createHash } from "node:crypto";
import { TenonError } from "@tenon/contract/error";

export const SIDECAR_SUFFIX = ".sha256";
export const SIDECAR_BYTES = 4096;

export function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** The line that `sha256sum --check` reads. */
export function sidecarText(name: string, digest: string): string {
  return `${digest}  ${name}\n`;
}

/** The digest that `text` starts with. `where` names the text in an error. */
function parseDigest(text: string, where: string): string {
  const digest = /^\s*(?:sha256:)?([0-9a-f]{64})(?:\s|$)/i.exec(text)?.[1];
  if (digest) return digest.toLowerCase();
  throw new TenonError("digest_invalid", `${where} does not start with a SHA-256 digest.`, {
    fix: "It must be 64 hex digits, as `sha256sum` prints them.",
  });
}

/** Throws unless every claim, keyed by who makes it, agrees with `actual`. Tells whether there was any. */
export function checkDigest(name: string, actual: string, claims: Record<string, string | undefined>): boolean {
  const made = Object.entries(claims).filter((claim): claim is [string, string] => claim[1] !== undefined);
  for (const [where, text] of made) {
    const expected = parseDigest(text, where);
    if (expected === actual) continue;
    throw new TenonError(
      "digest_mismatch",
      `${name} has the SHA-256 digest ${actual}, but ${where} says ${expected}.`,
      {
        fix: "Fetch it again. If it still differs, it is not the file that was published: tell its author.",
        details: { expected_sha256: expected, actual_sha256: actual },
      },
    );
  }
  return made.length > 0;
}

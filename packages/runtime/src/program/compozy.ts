// lib/compozy.cjs: loaded only when Compozy's protocol or a provide surface is in use.
import { type DescribePayload, describePayload as payloadOf } from "@tenon/contract/compozy-describe";
import type { GenerationManifest } from "@tenon/contract/generation";
import { sha256 } from "../compozy/digest.ts";

export { compozyDialect } from "../compozy/dialect.ts";
export { provideMethod } from "../compozy/surfaces.ts";

export function describePayload(manifest: GenerationManifest): DescribePayload {
  return payloadOf(manifest, sha256);
}

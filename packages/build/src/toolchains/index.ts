import { goToolchain } from "./native/go.ts";
import { nodeToolchain } from "./node/toolchain.ts";
import { pythonToolchain } from "./python/toolchain.ts";
import type { Toolchain } from "./toolchain.ts";

/** For programs that are not written with tenon's SDK. The first that detects a project builds it. */
export const foreignToolchains: Toolchain[] = [nodeToolchain, goToolchain, pythonToolchain];

export { commandToolchain } from "./native/any-language.ts";

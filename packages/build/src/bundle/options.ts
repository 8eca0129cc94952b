import type { BuildOptions } from "esbuild";

export const COMMON_OPTIONS: BuildOptions & { write: false } = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  // Node's own, without the "module" that esbuild would add.
  conditions: ["module-sync"],
  // Anything less leaves the paths of modules in the output, and so in the hash.
  minify: true,
  // Code reads `error.constructor.name` and the like.
  keepNames: true,
  legalComments: "eof",
  write: false,
  logLevel: "silent",
};

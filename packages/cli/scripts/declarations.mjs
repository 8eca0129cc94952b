import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, posix, sep } from "node:path";
import { root, runOrExit } from "./paths.mjs";

/** Writes the libraries' declarations to `<outDir>/<package>/`, with workspace imports made relative. */
export function writeDeclarations(outDir) {
  const scratch = mkdtempSync(join(tmpdir(), "tenon-types-"));
  try {
    const emitted = emit(scratch);
    for (const file of readdirSync(emitted, { recursive: true }).filter((name) => name.endsWith(".d.ts"))) {
      const path = file.replaceAll(sep, "/").replace("/src/", "/");
      mkdirSync(dirname(join(outDir, path)), { recursive: true });
      writeFileSync(join(outDir, path), withRelativeImports(readFileSync(join(emitted, file), "utf8"), path));
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function emit(scratch) {
  const outDir = join(scratch, "out");
  const compilerOptions = { noEmit: false, noCheck: true, emitDeclarationOnly: true, types: [], outDir };
  const config = {
    extends: join(root, "tsconfig.base.json"),
    compilerOptions: { ...compilerOptions, rootDir: join(root, "packages") },
    // tsc emits nothing for a file that it reached only through node_modules.
    include: [join(root, "packages/*/src/**/*.ts")],
    exclude: [
      join(root, "packages/**/*.test.ts"),
      ...["cli", "build", "console"].map((name) => join(root, "packages", name)),
    ],
  };
  writeFileSync(join(scratch, "tsconfig.json"), JSON.stringify(config));
  runOrExit(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "-p", scratch]);
  return outDir;
}

function withRelativeImports(text, path) {
  return text
    .replace(/"@tenon\/([^"]+)"/g, (_, target) => `"./${posix.relative(posix.dirname(path), target)}.js"`)
    .replace(/"(\.\.?\/[^"]+)\.ts"/g, '"$1.js"');
}

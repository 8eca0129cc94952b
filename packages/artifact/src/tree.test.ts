import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../test/support/files.ts";
import { hasShared, sharedJson } from "../../../test/support/needs.ts";
import { treeHash } from "./tree.ts";

test.runIf(hasShared("the tree hash comparison"))("gives the hashes that Compozy gives", () => {
  for (const { name, files, hash } of sharedJson("vectors/compozy/tree-hash.json").cases) {
    const root = scratch();
    for (const { path, dir, symlink, mode, content, content_base64: base64 } of files) {
      mkdirSync(dir ? join(root, path) : dirname(join(root, path)), { recursive: true });
      if (symlink) symlinkSync(symlink, join(root, path));
      else if (!dir) {
        writeFiles(root, { [path]: content ?? Buffer.from(base64, "base64") });
        chmodSync(join(root, path), Number.parseInt(mode, 8));
      }
    }
    expect(treeHash(root), name).toBe(hash);
  }
});

test("depends on every byte of every file, and not on the order of writing", () => {
  const files = fc.dictionary(fc.stringMatching(/^([a-c]\/){0,2}[a-c0.-]{1,3}f$/), fc.uint8Array(), { minKeys: 1 });
  fc.assert(
    fc.property(files, (tree) => {
      const entries = Object.entries(tree);
      const hash = treeHash(scratch(tree));
      const twin = scratch(Object.fromEntries(entries.toReversed()));
      expect(treeHash(twin)).toBe(hash);
      expect(treeHash(writeFiles(twin, { [entries[0][0]]: Uint8Array.of(...entries[0][1], 0) }))).not.toBe(hash);
    }),
    { numRuns: 25 },
  );
});

test("reads a large file to its end", () => {
  const [a, b] = [1, 2].map((last) => treeHash(scratch({ big: Buffer.alloc(600_001).fill(last, 600_000) })));
  expect(a).not.toBe(b);
});

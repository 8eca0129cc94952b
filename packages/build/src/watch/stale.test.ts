import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../../test/support/files.ts";
import { StaleGenerations } from "./stale.ts";

test("a generation with a call in flight outlasts any number of saves", async () => {
  const dir = scratch();
  const stale = new StaleGenerations(dir);
  const dirOf = (hash) => join(dir, "dist", `gen-${hash}`);
  async function save(hash, busy) {
    const generationDir = writeFiles(dirOf(hash), { "tenon.json": {} });
    await stale.whileOffered({ generationHash: hash, generationDir, created: true }, async () => busy);
    stale.prune();
    return [..."abcde"].filter((kept) => existsSync(dirOf(kept))).join("");
  }
  for (const hash of "abc") await save(hash, ["a"]);
  expect(await save("d", ["a"])).toBe("acd");
  expect(await save("e", [])).toBe("de");
});

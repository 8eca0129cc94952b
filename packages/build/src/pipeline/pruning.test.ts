import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../../test/support/files.ts";
import { StaleGenerations } from "./pruning.ts";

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

test("a generation that another watcher serves stays until that one is done with it too", async () => {
  const dir = scratch();
  const [one, other] = [1, 2].map((owner) => new StaleGenerations(dir, owner));
  const dirOf = (hash) => join(dir, "dist", `gen-${hash}`);
  async function save(watcher, hash) {
    const created = !existsSync(dirOf(hash));
    const generationDir = writeFiles(dirOf(hash), { "tenon.json": {} });
    await watcher.whileOffered({ generationHash: hash, generationDir, created }, async () => {});
    watcher.prune();
  }
  await save(one, "a");
  await save(other, "a");
  for (const hash of "bcd") await save(one, hash);
  expect([..."abcd"].filter((hash) => existsSync(dirOf(hash)))).toEqual([..."acd"]);
  for (const hash of "cd") await save(other, hash);
  expect([..."abcd"].filter((hash) => existsSync(dirOf(hash)))).toEqual([..."cd"]);
});

import { existsSync } from "node:fs";
import { stageGeneration } from "@tenon/artifact/generation";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../../test/support/files.ts";
import { StaleGenerations } from "./pruning.ts";

/** A project whose generations go by a letter each. */
function newProject() {
  const dir = scratch();
  const built = {};
  async function save(watcher, letter, busy = "") {
    const sealed = await stageGeneration(`${dir}/dist`, (staging) => writeFiles(staging, { "letter.txt": letter }));
    built[letter] = { generationHash: sealed.hash, generationDir: sealed.dir, created: sealed.created };
    await watcher.whileOffered(built[letter], async () => [...busy].map((held) => built[held].generationHash));
    watcher.prune();
  }
  const isKept = (letter) => existsSync(built[letter].generationDir);
  return { dir, built, save, kept: () => Object.keys(built).filter(isKept).join("") };
}

test("a generation with a call in flight outlasts any number of saves", async () => {
  const { dir, save, kept } = newProject();
  const watcher = new StaleGenerations(dir);
  for (const letter of "abcd") await save(watcher, letter, "a");
  expect(kept()).toBe("acd");
  await save(watcher, "e");
  expect(kept()).toBe("de");
});

test("a generation that another watcher serves stays until that one is done with it too", async () => {
  const { dir, save, kept } = newProject();
  const [one, other] = [1, 2].map((owner) => new StaleGenerations(dir, owner));
  await save(one, "a");
  await save(other, "a");
  for (const letter of "bcd") await save(one, letter);
  expect(kept()).toBe("acd");
  for (const letter of "cd") await save(other, letter);
  expect(kept()).toBe("cd");
});

test("a generation that its program wrote into is never pruned", async () => {
  const { dir, built, save, kept } = newProject();
  const watcher = new StaleGenerations(dir);
  await save(watcher, "a");
  writeFiles(built.a.generationDir, { "memory.json": "{}" });
  for (const letter of "bcd") await save(watcher, letter);
  expect(kept()).toBe("acd");
});

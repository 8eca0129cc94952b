import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeFiles } from "../../../test/support/files.ts";
import { stageGeneration, verifyGeneration } from "./generation.ts";
import { listTree } from "./tree.ts";

const fill = (staging) => writeFiles(staging, { "a.txt": "a" });

test("makes a script executable even when its mode bits were lost", async () => {
  const { dir } = await stageGeneration(scratch(), (staging) => {
    writeFiles(staging, { "run.sh": "#!/bin/sh\n", private: "", tool: "" });
    chmodSync(join(staging, "private"), 0o600);
    chmodSync(join(staging, "tool"), 0o700);
  });
  expect(listTree(dir).map(({ mode }) => mode)).toEqual([0o644, 0o644, 0o755, 0o755]);
});

test("twins end as one generation", async () => {
  const parent = scratch();
  const twins = await Promise.all([stageGeneration(parent, fill), stageGeneration(parent, fill)]);
  expect(twins.map(({ created }) => created)).toEqual([true, false]);
  expect(readdirSync(parent)).toEqual([`gen-${twins[1].hash}`]);
});

test("an altered generation fails its check, and sealing again replaces it", async () => {
  const parent = scratch();
  const { dir, hash } = await stageGeneration(parent, fill);
  writeFiles(dir, { "a.txt": "b" });
  expect(() => verifyGeneration(dir)).toThrow(/was changed after it was built/);
  await stageGeneration(parent, fill);
  expect([verifyGeneration(dir), readFileSync(join(dir, "a.txt"), "utf8")]).toEqual([hash, "a"]);
});

test("a link is refused and nothing is left behind", async () => {
  const parent = scratch();
  const staged = stageGeneration(parent, (staging) => symlinkSync("a", join(staging, "b")));
  await expect(staged).rejects.toMatchObject({ code: "link_refused" });
  expect(readdirSync(parent)).toEqual([]);
});

test("clears what a killed process staged, and nothing else", async () => {
  const { pid } = spawnSync(process.execPath, ["--version"]);
  const live = `.staging-${process.pid}-abcdef`;
  const parent = scratch({ [`.staging-${pid}-abcdef/a`]: "", [`${live}/a`]: "", "notes.txt": "" });
  const { dir } = await stageGeneration(parent, fill);
  expect(readdirSync(parent).sort()).toEqual([live, basename(dir), "notes.txt"]);
});

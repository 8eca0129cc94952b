import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/files.ts";
import { lockFile } from "./file-lock.ts";
import { openStore } from "./store.ts";

test("any string is a key of its own, inside the store's folder", async () => {
  const dir = scratch();
  const store = openStore(join(dir, "store"));
  const awkward = ["", "a", "A", "../up", "__proto__", "%0041", "\ud800", "é".repeat(300), `${"é".repeat(300)}!`];
  const keys = [...new Set([...awkward, ...fc.sample(fc.string({ unit: "binary" }), 20)])];
  await Promise.all(keys.map((key) => store.set(key, { key })));
  for (const key of keys) expect(await store.get(key)).toEqual({ key });
  expect(await store.list()).toEqual(keys.sort());
  expect(await store.list("éé")).toHaveLength(2);
  expect(readdirSync(dir)).toEqual(["store"]);
  expect(readdirSync(join(dir, "store"))).toHaveLength(keys.length);
});

test("reading makes no folder, and deleting tells whether the key was there", async () => {
  const dir = scratch();
  const store = openStore(join(dir, "store"));
  expect([await store.get("a"), await store.list(), readdirSync(dir)]).toEqual([undefined, [], []]);
  await store.set("a", null);
  expect([await store.get("a"), await store.delete("a"), await store.delete("a")]).toEqual([null, true, false]);
});

test("a failed update leaves the value, and the key usable", async () => {
  const store = openStore(scratch());
  await store.set("a", 1);
  await expect(store.update("a", () => Promise.reject(new Error("No.")))).rejects.toThrow("No.");
  await expect(store.set("a", { n: Number.NaN })).rejects.toThrow("value.n is NaN");
  expect(await store.update("a", (n) => n + 1)).toBe(2);
});

test("format 1 opens, and a damaged entry is named instead of being overwritten", async () => {
  const dir = scratch({ "knote%003a1.json": '{"format":1,"key":"note:1","value":["tea"]}', "kbad.json": "{" });
  const store = openStore(dir);
  expect(await store.get("note:1")).toEqual(["tea"]);
  await expect(store.update("bad", () => 1)).rejects.toThrow(join(dir, "kbad.json"));
  expect(await store.delete("bad")).toBe(true);
});

test("an owner that outstays its lease loses the lock, and cannot commit", async () => {
  const file = join(scratch(), "value");
  writeFileSync(file, "old");
  const slow = await lockFile(file);
  utimesSync(join(`${file}.lock`, readdirSync(`${file}.lock`)[0]), 0, 0);
  const next = await lockFile(file);
  expect(await slow.commit("stale")).toBe(false);
  slow.release();
  expect(await next.commit("new")).toBe(true);
  expect(readFileSync(file, "utf8")).toBe("new");
});

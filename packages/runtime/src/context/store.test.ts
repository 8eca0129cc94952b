import fs, { readdirSync, readFileSync, readlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratch, writeFiles } from "../../../../test/support/files.ts";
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

test("no operation touches an entry of a later format", async () => {
  const later = '{"format":2,"key":"a","value":"precious"}';
  const dir = scratch({ "ka.json": later });
  const store = openStore(dir);
  for (const operation of [
    () => store.get("a"),
    () => store.set("a", 1),
    () => store.update("a", () => 1),
    () => store.delete("a"),
  ]) {
    await expect(operation()).rejects.toThrow("written by a newer tenon");
  }
  expect([readdirSync(dir), readFileSync(join(dir, "ka.json"), "utf8")]).toEqual([["ka.json"], later]);
});

describe.runIf(process.platform === "linux")("on Linux", () => {
  /** Leaves a lock whose owner is named as this process would be, after `change`. */
  async function lockedBy(change) {
    const file = join(scratch(), "value");
    const own = await lockFile(file);
    const [owner] = readdirSync(`${file}.lock`);
    own.release();
    writeFiles(`${file}.lock`, { [change(owner)]: "" });
    return { file, held: join(`${file}.lock`, change(owner)) };
  }

  test("a dead owner whose pid is in use again blocks nobody", async () => {
    const { file } = await lockedBy((owner) => owner.replace(/\.\d+-/, ".0-"));
    expect(await (await lockFile(file)).commit("new")).toBe(true);
  });

  test("an owner in another container is waited for until it falls silent", async () => {
    const { file, held } = await lockedBy(() => "1-1.1.1-a");
    const next = lockFile(file);
    expect(await Promise.race([next, setTimeout(100, "waiting")])).toBe("waiting");
    utimesSync(held, new Date(), new Date(Date.now() - 3000));
    expect(await (await next).commit("new")).toBe(true);
  });

  test("a write syncs its file and each new folder, and many at once keep few files open", async () => {
    const dir = scratch();
    const synced = [];
    let mostOpen = 0;
    const fsync = vi.spyOn(fs, "fsync").mockImplementation((descriptor, done) => {
      synced.push(relative(dir, readlinkSync(`/proc/self/fd/${descriptor}`)));
      mostOpen = Math.max(mostOpen, readdirSync("/proc/self/fd").length);
      setImmediate(done);
    });
    onTestFinished(() => fsync.mockRestore());
    const store = openStore(join(dir, "data", "store"));
    await store.set("a", 1);
    expect(synced.splice(0)).toEqual([expect.stringContaining("ka.json.lock/"), "data/store", "data", ""]);
    await store.delete("a");
    expect(synced.at(-1)).toBe("data/store");
    await Promise.all(Array.from({ length: 300 }, (_, key) => store.set(`${key}`, key)));
    expect(mostOpen).toBeLessThan(100);
  });
});

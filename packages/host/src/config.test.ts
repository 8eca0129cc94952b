import { expect, test } from "vitest";
import { scratch } from "../../../test/support/files.ts";
import { readConfig } from "./config.ts";

const text = '[extensions.dev]\nwatch_interval = "250ms"\n\n[extensions.supervisor]\nmax_failures = 3\n';

test("no file gives Compozy's timings", () => {
  expect(readConfig(scratch()).timings).toMatchObject({
    healthCheckIntervalMs: 30_000,
    restartBackoffMs: 1000,
    restartBackoffMaxMs: 60_000,
    maxFailures: 5,
    watchIntervalMs: 2000,
  });
});

test.each([
  ["plain", text],
  ["with a BOM and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
])("reads a file saved %s", (_, content) => {
  expect(readConfig(scratch({ "config.toml": content })).timings).toMatchObject({
    watchIntervalMs: 250,
    maxFailures: 3,
  });
});

test("names every fault with its line", () => {
  const home = scratch({ "config.toml": "[extensions.dev]\nwatch_interval = 2\n[daemon]\nidle_timout = '1s'\n" });
  const issues = expect.arrayContaining([
    expect.objectContaining({ line: 2, code: "duration-invalid" }),
    expect.objectContaining({ line: 4, fix: 'Rename it to "idle_timeout".' }),
  ]);
  expect(() => readConfig(home)).toThrow(expect.objectContaining({ issues }));
});

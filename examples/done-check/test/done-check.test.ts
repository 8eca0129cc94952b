import { harness } from "tenon/testing";
import { expect, onTestFinished, test } from "vitest";
import extension from "../src/index.ts";

function stop(command: string, continued = false) {
  const check = harness(extension, { settings: { DONE_CHECK_COMMAND: command }, workspace: import.meta.dirname });
  onTestFinished(check.close);
  return check.hook("stop", { continued });
}

test("a failing check sends the agent back, with the output", async () => {
  expect(await stop('node -p "6 * 7" && exit 1')).toEqual({ continue: expect.stringContaining("42") });
});

test("a passing check lets it stop", async () => {
  expect(await stop("exit 0")).toEqual({});
});

test("it is sent back only once", async () => {
  expect(await stop("exit 1", true)).toEqual({});
});

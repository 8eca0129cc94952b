// hooked-v1.0.0.tar.gz was built by the first release, with two tools and all five hooks. Its unused libraries are left out.
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { newUser } from "../support/user.ts";

test("every hook of a generation of format 1 runs in tenon's host", async () => {
  const user = newUser();
  await user.json(["install", fileURLToPath(new URL("format-1/hooked-v1.0.0.tar.gz", import.meta.url)), "--yes"]);
  const fire = (name, input) => user.json(["hook", "fire", name, "--input", JSON.stringify(input)]);
  const asking = (content) => ({ messages: [{ role: "user", content }] });

  expect((await user.failure(["tool", "invoke", "ext__hooked__drop"])).message).toContain("Not that one.");
  expect(await fire("before_llm", asking("rude"))).toMatchObject({ action: "abort_turn", reason: "Be kind." });
  expect((await fire("before_llm", asking("hi"))).params).toEqual(asking("hi\n\nBegun.\n\nYou said hi"));
  await fire("turn_completed", { FinalContent: "Done." });
  expect((await user.run(["tool", "invoke", "ext__hooked__stopped"])).stdout).toBe("Done.\nIt said Done.\n");
});

import { harness } from "tenon/testing";
import { afterAll, expect, test } from "vitest";
import extension from "../src/index.ts";

const guard = harness(extension);
afterAll(guard.close);

// The hook only reads these commands: none is run.
const verdictOn = (command: string) => guard.hook("beforeTool", { shell: { command } });

test.each([
  "rm -rf ~",
  'sudo /bin/rm -r -f "$HOME/"',
  "cd app && rm -fr ./*",
  "rm --recursive app/.git",
  "bash -lc 'git reset --hard HEAD~3'",
  "CI=1 git -C app push origin +main",
  "git push \\\n  --force",
  "git status\ngit clean -xfd",
  "git checkout -- .",
  "git stash clear",
  "dd if=image.iso of=/dev/sda",
])("refuses %j", async (command) => {
  expect(await verdictOn(command)).toEqual({ deny: expect.stringContaining("ask the user") });
});

test.each([
  "rm -rf node_modules ./dist /tmp/build",
  "git push --force-with-lease",
  "git clean -fdn",
  "git restore --staged .",
  "git commit -m 'Say why; git reset --hard is refused'",
  "ls # and then; rm -rf ~",
  "dd if=big.bin of=/dev/null",
])("allows %j", async (command) => {
  expect(await verdictOn(command)).toEqual({});
});

test.each(['dir=~; rm -rf "$dir"', "./wipe.sh", "find . -delete", "sudo -u root rm -rf ~"])(
  "is known to miss %j",
  async (command) => {
    expect(await verdictOn(command)).toEqual({});
  },
);

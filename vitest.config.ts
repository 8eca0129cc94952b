import { defineConfig } from "vitest/config";

// Generous, because no test measures time: a limit only ends one that hangs.
const limits = { testTimeout: 120_000, hookTimeout: 300_000, expect: { poll: { timeout: 60_000, interval: 25 } } };
const setupFiles = ["test/support/seed.ts"];
/** These call `createHost` and no command, so they run from source, with nothing to pack or install. */
const hostTests = ["test/plugins/{hooks,lifecycle,packages,remote}.test.ts"];

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      { test: { ...limits, setupFiles, name: "unit", include: ["packages/*/src/**/*.test.ts", ...hostTests] } },
      {
        test: {
          ...limits,
          setupFiles,
          name: "installed",
          include: ["test/**/*.test.ts"],
          exclude: ["**/node_modules/**", "**/fixtures/**", ...hostTests],
          globalSetup: "test/support/install.ts",
        },
      },
    ],
  },
});

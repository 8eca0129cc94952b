#!/usr/bin/env node
import { runCli } from "./program.ts";

// A reader that stops early, as `head` does, is no failure.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => process.exit());

process.exitCode = await runCli(process.argv.slice(2));

// Injected into every module of the tooling. esbuild makes a chunk for each set of importers, and every chunk adds a
// millisecond to each command, so the small modules that most commands load are given the same importers.
import "@tenon/artifact/atomic-file";
import "@tenon/artifact/generation";
import "@tenon/contract/error";
import "@tenon/contract/generation";
import "@tenon/contract/issue";
import "@tenon/contract/json";
import "@tenon/contract/limits";
import "@tenon/contract/loose";
import "@tenon/contract/shell";
import "@tenon/contract/tool-id";
import "@tenon/contract/variables";
import "@tenon/host/remote/agents/record";
import "../src/flags.ts";
import "../src/output/terminal.ts";

// Injected into every module of the tooling. esbuild makes a chunk for each set of importers, and every chunk adds a
// millisecond to each command, so the small modules that all commands load are given the same importers.
import "@tenon/contract/error";
import "@tenon/contract/issue";
import "@tenon/contract/json";
import "@tenon/contract/limits";
import "@tenon/contract/variables";
import "@tenon/contract/generation";
import "@tenon/runtime/home";

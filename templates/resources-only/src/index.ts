import { defineExtension } from "tenon";

// With no tools or hooks there is no program. skills/, agents/, loops/, layouts/ and bundles/ ship by being there.
export default defineExtension({
  name: "my-extension",
  version: "0.1.0",
  description: "A reviewer, and a kit for making releases.",
});

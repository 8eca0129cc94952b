import type { Core, Feature } from "../core.ts";
import type { Plugins } from "../plugins/plugins.ts";

export class Hooks implements Feature {
  readonly core: Core;

  constructor(core: Core, _plugins: Plugins) {
    this.core = core;
  }

  async close(): Promise<void> {}
}

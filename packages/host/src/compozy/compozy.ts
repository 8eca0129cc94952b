import type { Core, Feature } from "../core.ts";

export class Compozy implements Feature {
  readonly core: Core;

  constructor(core: Core) {
    this.core = core;
  }

  async close(): Promise<void> {}
}

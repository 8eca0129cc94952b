import { discard } from "@tenon/artifact/generation";
import type { Core } from "../../core/core.ts";

/** Lists an install whose record cannot be read, so that its status says why and `remove` can clear it. */
export function registerUnreadable(core: Core, name: string, dir: string, error: unknown): void {
  const refuse = (): never => {
    throw error;
  };
  core.instances.register(
    {
      name,
      kind: "install",
      identity: dir,
      tier: "marketplace",
      status: () => ({}),
      saveEnabled: refuse,
      async forget(stop) {
        await stop();
        discard(dir);
        return { path: dir, warnings: ["Its record could not be read, so its data was not found and stays."] };
      },
    },
    { release: { load: refuse }, enabled: true },
  );
}

import { StateFile } from "../../core/state-file.ts";
import { homePath } from "../../home.ts";
import type { Found } from "./discovery.ts";

const PLUGINS_FORMAT = 1;

/** What the user decided about the plugin at one real path. */
interface Choice {
  root: string;
  workspace?: string;
  /** The tree hash that `tenon approve` bound. */
  approved_hash?: string;
  /** From `tenon enable`, `disable` or `approve`. */
  enabled?: boolean;
  /** What config.toml said at the time. The choice lapses when that changes, so the later of the two counts. */
  over?: boolean;
}

/** `<TENON_HOME>/plugins.json`. */
export class Choices {
  readonly #file: StateFile<{ plugins: Choice[] }>;
  #choices: Choice[];

  constructor(home: string) {
    this.#file = new StateFile(homePath(home, "pluginChoices"), PLUGINS_FORMAT, { plugins: [] });
    this.#choices = this.#file.read().plugins;
  }

  approvedHash(found: Found): string | undefined {
    return this.#choices.find(isAbout(found))?.approved_hash;
  }

  /** `configured` is config.toml's word on the plugin, if it has one. */
  isEnabled(found: Found, configured: boolean | undefined): boolean {
    const choice = this.#choices.find(isAbout(found));
    return (choice?.over === configured ? choice?.enabled : undefined) ?? configured ?? false;
  }

  record(found: Found, change: Omit<Choice, "root" | "workspace">): void {
    this.#choices = this.#file.update((state) => {
      const earlier = state.plugins.find(isAbout(found));
      const choice = { root: found.root ?? "", workspace: found.workspace, ...earlier, ...change };
      state.plugins = [...state.plugins.filter((other) => other !== earlier), choice];
    }).plugins;
  }
}

function isAbout({ root, workspace }: Found): (choice: Choice) => boolean {
  return (choice) => choice.root === root && choice.workspace === workspace;
}

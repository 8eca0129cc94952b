import { TenonError } from "@tenon/contract/error";
import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";
import { ChangeFeed } from "../context/channel.ts";
import { Environment } from "../context/environment.ts";
import type { Definition } from "../definition.ts";
import { LoadedExtension, type Parts, type Surroundings, textOfThrown } from "../extension/extension.ts";
import type { MaybePromise } from "../maybe-promise.ts";
import { PREPARED_FILE, type Prepared } from "../mcp/prepared.ts";
import { fs, path } from "../node.ts";
import { loadDefinition } from "./load.ts";
import { writeStderr } from "./stdout.ts";

/** The program in a generation's folder. The author's code runs only when `load` is first called. */
export class RunningProgram implements Surroundings {
  readonly root: string;
  readonly prepared: Prepared;
  readonly environment: Environment;
  readonly changes: ChangeFeed = new ChangeFeed();
  readonly parts: Parts = {
    compileJsonSchema: (schema) => this.part<Parts>("json-schema").compileJsonSchema(schema),
    hostClient: (...args) => this.part<Parts>("host-api").hostClient(...args),
    surfaceWork: (...args) => this.part<Parts>("host-api").surfaceWork(...args),
  };
  #loaded: MaybePromise<LoadedExtension> | TenonError | undefined;

  /** `host` is the value of `--host`. */
  constructor(root: string, host?: string, env: Record<string, string | undefined> = process.env) {
    this.root = root;
    this.prepared = JSON.parse(fs.readFileSync(path.join(root, PREPARED_FILE), "utf8"));
    const { greeting, settings } = this.prepared;
    const { name } = greeting.serverInfo;
    this.environment = new Environment({ root, name, settings, host, env, writeLog: writeStderr });
  }

  manifest(): GenerationManifest {
    return JSON.parse(fs.readFileSync(path.join(this.root, GENERATION_FILE), "utf8"));
  }

  /** If the author's code threw while it loaded, every call fails with that. */
  load(): MaybePromise<LoadedExtension> {
    this.#loaded ??= this.#loadOnce();
    if (this.#loaded instanceof TenonError) throw this.#loaded;
    return this.#loaded;
  }

  /** One of the parts in lib/ that only some programs need. */
  part<Exports>(name: string): Exports {
    return require(path.join(this.root, "lib", `${name}.cjs`));
  }

  #loadOnce(): MaybePromise<LoadedExtension> | TenonError {
    const adopt = (definition: Definition): LoadedExtension => {
      this.#loaded = new LoadedExtension(definition, this);
      return this.#loaded;
    };
    try {
      const definition = loadDefinition(this.root);
      if (!(definition instanceof Promise)) return adopt(definition);
      return definition.then(adopt, (error) => Promise.reject(this.#loadFailure(error)));
    } catch (error) {
      return this.#loadFailure(error);
    }
  }

  #loadFailure(error: unknown): TenonError {
    this.environment.log.write("error", ["The extension failed to load:", error]);
    const message = this.environment.redact(`The extension failed to load: ${textOfThrown(error)}`);
    return new TenonError("tool_unavailable", message);
  }
}

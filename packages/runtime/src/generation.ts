import { TenonError } from "@tenon/contract/error";
import { GENERATION_FILE, type GenerationManifest } from "@tenon/contract/generation";
import type { JsonSchema } from "@tenon/contract/json";
import { Changes } from "./changes.ts";
import { Environment } from "./context/environment.ts";
import type { Definition } from "./definition.ts";
import { Extension, type Surroundings, textOfThrown } from "./extension.ts";
import { writeStderr } from "./guards/stdout.ts";
import { loadDefinition } from "./load.ts";
import type { MaybePromise } from "./maybe-promise.ts";
import { fs, path } from "./node.ts";
import { PREPARED_FILE, type Prepared } from "./prepared.ts";
import type { Validate } from "./schema.ts";

/** The program in a generation's folder. The author's code runs only when `load` is first called. */
export class Program implements Surroundings {
  readonly root: string;
  readonly prepared: Prepared;
  readonly environment: Environment;
  readonly changes: Changes = new Changes();
  #loaded: MaybePromise<Extension> | TenonError | undefined;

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
  load(): MaybePromise<Extension> {
    this.#loaded ??= this.#loadOnce();
    if (this.#loaded instanceof TenonError) throw this.#loaded;
    return this.#loaded;
  }

  /** One of the parts in lib/ that only some programs need. */
  part<Exports>(name: string): Exports {
    return require(path.join(this.root, "lib", `${name}.cjs`));
  }

  compileJsonSchema(schema: JsonSchema): Validate {
    return this.part<Pick<Surroundings, "compileJsonSchema">>("json-schema").compileJsonSchema(schema);
  }

  #loadOnce(): MaybePromise<Extension> | TenonError {
    const adopt = (definition: Definition): Extension => {
      this.#loaded = new Extension(definition, this);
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

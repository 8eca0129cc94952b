import type { Presentation, ToolCommand } from "@tenon/contract/description";
import type { Fields } from "@tenon/contract/json";
import type { Content } from "@tenon/runtime/values/content";
import type { Schema } from "@tenon/runtime/values/schema";
import type { Awaitable, Context, HostMethod, Registered, Scoped } from "./context.ts";
import type { InputOf, OutputOf } from "./infer.ts";

export interface ToolOptions<Input, Output, Result, Ctx> extends Presentation {
  /** What it does and when to use it. This is what the model reads. */
  description: string;
  /** The arguments: an object schema from Zod, Valibot or ArkType, or plain JSON Schema. Checked before `run`. */
  input?: Input;
  /** The schema of what `run` returns. Checked after `run`, and the parsed value is what is sent. */
  output?: Output;
  /** It changes nothing. Many hosts run such a tool without asking the user. */
  readOnly?: boolean;
  /** It may delete or overwrite. */
  destructive?: boolean;
  /** Repeating a call has no further effect. */
  idempotent?: boolean;
  /** It reaches things outside a closed set, such as the web. */
  openWorld?: boolean;
  /** After this long the call fails and `ctx.signal` fires. There is no limit unless you give one. */
  timeoutMs?: number;
  /**
   * For long work: a client that can take an MCP task gets one, and fetches the result later. Any other client gets an
   * ordinary call, or with `"required"` an error.
   */
  task?: boolean | "required";
  /** The OAuth scopes that a caller must have, all of them. Where nobody signs in, as over stdio, they are not checked. */
  scopes?: readonly string[];
  /**
   * A page that hosts with MCP Apps show beside the result. It is bundled with its scripts and styles.
   *
   * @example
   * view: "views/report.html"
   */
  view?: string;
  /** While this is false the tool is not listed and cannot be called. Call `ctx.changed("tools")` when it changes. */
  enabled?(ctx: Ctx): Awaitable<boolean>;
  /**
   * Makes the tool a command for `tenon exec` and Compozy.
   *
   * @example
   * command: { verb: "add", summary: "Add a note.", flags: { text: "text" } }
   */
  command?: ToolCommand;
  /** Replaces the id `ext__<extension>__<tool>`, and must keep its first two parts. */
  id?: string;
  /** Tells Compozy that the tool asks the user questions. */
  requiresInteraction?: boolean;
  /** What Compozy shows while it runs, such as `Searching`. */
  friendlyVerb?: string;
  /** What Compozy previews of a call: `auto`, `none`, `command`, `path`, `delegate`, `query` or `arg:<field>`. */
  preview?: string;
  /**
   * Does the work. Return a string for text, other JSON for data, or `content(...)` for images and other blocks. A throw
   * is a tool error, and the model reads its message.
   */
  run(input: [Input] extends [undefined] ? Fields : OutputOf<Input>, ctx: Ctx): Awaitable<Result>;
}

/** What `tool()` returns: `Arguments` are what a caller sends, and `Result` what it gets. */
export interface Tool<Arguments = unknown, Result = unknown, Permitted = never, Declared = Registered>
  extends Scoped<Permitted, Declared> {
  readonly "~tool": { arguments: Arguments; result: Result };
}

/** `Result` is inferred as a constant, so that a literal keeps its type. That makes its arrays read-only. */
type Returnable<Output> = [Output] extends [undefined]
  ? unknown
  : Frozen<InputOf<Output>> | Content<Frozen<InputOf<Output>>>;

type Frozen<Value> = Value extends Date
  ? Value
  : { readonly [Key in keyof Value]: unknown extends Value[Key] ? unknown : Frozen<Value[Key]> };

/**
 * Declares a tool. The types of `run` come from the schemas.
 *
 * @example
 * search: tool({
 *   description: "Search the notes.",
 *   readOnly: true,
 *   input: z.object({ query: z.string() }),
 *   output: z.object({ hits: z.array(z.string()) }),
 *   run: async ({ query }, ctx) => ({ hits: await ctx.store.list(query) }),
 * })
 */
export function tool<
  const Input extends Schema | undefined = undefined,
  const Output extends Schema | undefined = undefined,
  const Result extends Returnable<Output> = Returnable<Output>,
  Permitted extends HostMethod = never,
  Declared = Registered,
>(
  options: ToolOptions<Input, Output, Result, Context<Permitted, Declared>>,
): Tool<
  NoInfer<[Input] extends [undefined] ? Record<string, never> : InputOf<Input>>,
  NoInfer<[Output] extends [undefined] ? Result : OutputOf<Output>>,
  Permitted,
  Declared
> {
  buildOnFirstRead(options, "input", "$i", "$I");
  buildOnFirstRead(options, "output", "$o", "$O");
  return options as never;
}

/**
 * The bundler hands a schema over as a function, so that a start builds only those that it uses. Under `spelledOutKey`
 * the function's text alone decides the schema, and a build that has converted that text before need not call it.
 */
function buildOnFirstRead(options: object, key: string, lazyKey: string, spelledOutKey: string): void {
  const spelledOut: (() => unknown) | undefined = Reflect.get(options, spelledOutKey);
  let build: (() => unknown) | undefined = spelledOut ?? Reflect.get(options, lazyKey);
  if (!build) return;
  let schema: unknown;
  const set = (value: unknown): void => {
    [schema, build] = [value, undefined];
  };
  const get = (): unknown => {
    if (build) set(build());
    return schema;
  };
  // Once it is built, the author's code may have changed it.
  get.spelling = () => build && spelledOut?.toString();
  Reflect.deleteProperty(options, spelledOut ? spelledOutKey : lazyKey);
  Object.defineProperty(options, key, { get, set, enumerable: true, configurable: true });
}

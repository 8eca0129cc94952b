import type { Progress } from "@tenon/contract/content";
import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import type { Channel, ClientMethod } from "@tenon/runtime/context/channel";
import { answerOf } from "@tenon/runtime/context/question";
import type { HarnessOptions } from "./types.ts";

const OPTION_FOR = {
  "elicitation/create": "elicit",
  "sampling/createMessage": "sample",
  "roots/list": "roots",
} as const;

/** The host that a test's options describe. */
export function testChannel(options: HarnessOptions<unknown>, signal: AbortSignal, progress: Progress[]): Channel {
  const { ask, elicit, sample, roots } = options;
  const host = options.host as Record<string, (params: unknown) => unknown> | undefined;

  async function request(method: ClientMethod, params: Fields): Promise<Fields> {
    if (method === "elicitation/create" && elicit) return elicit(params);
    if (method === "roots/list" && roots) return { roots };
    if (method === "sampling/createMessage" && sample) {
      return { role: "assistant", model: "test", content: { type: "text", text: await sample(params) } };
    }
    const option = method === "elicitation/create" ? '"ask" or "elicit"' : `"${OPTION_FOR[method]}"`;
    throw new TenonError("unsupported_by_host", `This test cannot answer ${method}. Give it the option ${option}.`);
  }

  return {
    signal,
    request,
    supports: (method) => options[OPTION_FOR[method]] !== undefined,
    workspace: () => options.workspace,
    progress: (report) => void progress.push(JSON.parse(JSON.stringify(report))),
    granted: host && Object.keys(host),
    host: async (method, params) => host?.[method]?.(params),
    ask:
      ask &&
      (async (question) => {
        const reply = await ask(question);
        const answer = typeof reply === "number" ? question.choices?.[reply] : reply;
        return answerOf(question, { action: "accept", content: { answer } });
      }),
  };
}

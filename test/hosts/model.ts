// A stand-in for the four model APIs that the hosts speak. It follows a script of tool calls, then says "done".
import { text } from "node:stream/consumers";

/**
 * Each step is `{ tool, input, before? }`: it waits for a request that offers a tool whose name matches `tool`,
 * awaits `before()`, and calls it.
 */
export function mockModel(steps) {
  const pending = [...steps];
  const requests = [];
  async function handle(request, response) {
    const sent = await text(request);
    const api = apis.find(({ route }) => route.test(request.url));
    if (!api) return response.writeHead(404).end("{}");
    const body = JSON.parse(sent);
    const tools = offered(body.tools);
    if (tools.length > 0) requests.push({ text: sent, tools });
    const tool = tools.find(({ fullName }) => pending[0]?.tool.test(fullName));
    const step = tool && pending.shift();
    await step?.before?.();
    const call = step && { ...tool, id: `call_${requests.length}`, input: step.input };
    const events = api.answer(call, body).map((event) => (event.type ? `event: ${event.type}\n` : "") + data(event));
    response.writeHead(200, { "content-type": "text/event-stream" }).end(events.join(""));
  }
  return { handle, requests, pending };
}

const data = (event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`;

function offered(tools = [], namespace = undefined) {
  return tools.flatMap((tool) => {
    if (tool.functionDeclarations) return offered(tool.functionDeclarations);
    if (tool.type === "namespace") return offered(tool.tools, tool.name);
    const { name = tool.type } = tool.function ?? tool;
    return [{ name, namespace, fullName: namespace ? `${namespace.replace(/__$/, "")}__${name}` : name }];
  });
}

const apis = [
  { route: /\/v1\/messages(\?|$)/, answer: anthropicMessages },
  { route: /\/v1\/responses$/, answer: openAiResponses },
  { route: /\/v1\/chat\/completions$/, answer: openAiChat },
  { route: /:streamGenerateContent/, answer: geminiContent },
];

function anthropicMessages(call, { model }) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [block, delta] = call
    ? [
        { type: "tool_use", id: call.id, name: call.name, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(call.input) },
      ]
    : [
        { type: "text", text: "" },
        { type: "text_delta", text: "done" },
      ];
  const message = { id: `msg_${crypto.randomUUID()}`, type: "message", role: "assistant", model, content: [], usage };
  return [
    { type: "message_start", message },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" },
  ];
}

function openAiResponses(call) {
  const id = crypto.randomUUID();
  const item = call
    ? {
        type: "function_call",
        call_id: call.id,
        name: call.name,
        namespace: call.namespace,
        arguments: JSON.stringify(call.input),
      }
    : { type: "message", role: "assistant", content: [{ type: "output_text", text: "done" }] };
  return [
    { type: "response.created", response: { id } },
    { type: "response.output_item.done", item: { id, ...item } },
    { type: "response.completed", response: { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } } },
  ];
}

function openAiChat(call, { model }) {
  const invocation = call && { name: call.name, arguments: JSON.stringify(call.input) };
  const said = call
    ? { tool_calls: [{ index: 0, id: call.id, type: "function", function: invocation }] }
    : { content: "done" };
  const head = { id: crypto.randomUUID(), object: "chat.completion.chunk", created: 1, model };
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  return [
    { ...head, choices: [{ index: 0, delta: { role: "assistant", ...said } }] },
    { ...head, choices: [{ index: 0, delta: {}, finish_reason: call ? "tool_calls" : "stop" }], usage },
    "[DONE]",
  ];
}

function geminiContent(call) {
  const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: "done" };
  const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };
  return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }], usageMetadata }];
}

"use strict";const ownUrl="file://"+__filename;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  tryForReal: () => tryForReal
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ZNOFCPMF = require("./chunk-ZNOFCPMF.cjs");
var import_chunk_SIYN3O72 = require("./chunk-SIYN3O72.cjs");
var import_chunk_3INGLU6E = require("./chunk-3INGLU6E.cjs");
var import_chunk_JE4Y5ZFL = require("./chunk-JE4Y5ZFL.cjs");
var import_chunk_7J524ZRX = require("./chunk-7J524ZRX.cjs");
var import_chunk_7CPC6YYK = require("./chunk-7CPC6YYK.cjs");
var import_chunk_CX7K3SGA = require("./chunk-CX7K3SGA.cjs");
var import_chunk_4WONVAIY = require("./chunk-4WONVAIY.cjs");
var import_chunk_YJWW2CYC = require("./chunk-YJWW2CYC.cjs");
var import_chunk_NEQZZUQD = require("./chunk-NEQZZUQD.cjs");
var import_chunk_E7FZES5X = require("./chunk-E7FZES5X.cjs");
var import_chunk_2EQI27PZ = require("./chunk-2EQI27PZ.cjs");
var import_chunk_FJEJGZF7 = require("./chunk-FJEJGZF7.cjs");
var import_chunk_W3Y4HMI6 = require("./chunk-W3Y4HMI6.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_os = require("node:os");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_fs2 = require("node:fs");
var import_promises = require("node:fs/promises");
var import_node_os2 = require("node:os");
var import_node_path2 = require("node:path");
var import_node_child_process = require("node:child_process");
var import_node_events = require("node:events");
var import_node_http = require("node:http");
var import_node_path3 = require("node:path");
var import_node_fs3 = require("node:fs");
var import_node_path4 = require("node:path");
var import_node_events2 = require("node:events");
var import_consumers = require("node:stream/consumers");
var import_node_crypto = require("node:crypto");
var import_node_events3 = require("node:events");
var import_node_readline = require("node:readline");
var import_node_fs4 = require("node:fs");
var import_node_path5 = require("node:path");
var import_node_util = require("node:util");
var import_node_fs5 = require("node:fs");
var import_node_path6 = require("node:path");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function candidatesFor({ programs }, path) {
  const found = path.split(import_node_path.delimiter).flatMap((PATH) => programs.flatMap((name) => (0, import_chunk_NEQZZUQD.findProgram)(name, { PATH }) ?? []));
  return found.filter(
    (program, index) => index === found.findIndex((same) => (0, import_node_fs.realpathSync)(same) === (0, import_node_fs.realpathSync)(program))
  );
}
async function findAgent(cli, sandbox) {
  for (const program of candidatesFor(cli, sandbox.options.path)) {
    const { stdout } = await sandbox.run([program, "--version"]);
    if (cli.versions?.test(stdout) !== false) return { program, version: /\d+\.\d+(\.[\w.-]*\w)?/.exec(stdout)?.[0] };
  }
  return void 0;
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var KEEPER = `process.on("message", () => {
  const listener = require("node:net").createServer();
  listener.listen(0, "127.0.0.1", () => process.send("listening", listener, () => listener.close()));
});
process.send("ready");`;
async function closedNetwork() {
  const servers = [];
  const namespace = process.platform === "linux" ? await unshared(false) ?? await unshared(true) : void 0;
  async function serve(handler) {
    const server = (0, import_node_http.createServer)(handler);
    servers.push(server);
    namespace?.keeper.send("listen");
    if (namespace) server.listen((await (0, import_node_events.once)(namespace.keeper, "message"))[1]);
    else server.listen(0, "127.0.0.1");
    await (0, import_node_events.once)(server, "listening");
    return `http://127.0.0.1:${server.address().port}`;
  }
  function close() {
    for (const server of servers) server.close().closeAllConnections();
    namespace?.keeper.kill();
  }
  if (namespace) return { isolation: "namespace", enter: namespace.enter, env: {}, serve, close };
  const proxy = await serve((_, response) => response.writeHead(403).end());
  const variables = { HTTP_PROXY: proxy, HTTPS_PROXY: proxy, ALL_PROXY: proxy, NO_PROXY: "127.0.0.1,localhost" };
  const lowered = Object.entries(variables).map(([name, value]) => [name.toLowerCase(), value]);
  const env = { ...variables, ...Object.fromEntries(lowered), NODE_USE_ENV_PROXY: "1" };
  return { isolation: "proxy", enter: [], env, serve, close };
}
async function unshared(asUser) {
  const script = 'command -v nsenter >/dev/null && ip link set lo up && exec "$@"';
  const args = [asUser ? "-rn" : "-n", "sh", "-c", script, "sh", process.execPath, "-e", KEEPER];
  const env = { PATH: [process.env.PATH, "/usr/sbin", "/sbin"].join(import_node_path3.delimiter) };
  const keeper = (0, import_node_child_process.spawn)("unshare", args, { env, stdio: ["ignore", "ignore", "ignore", "ipc"] });
  const [first] = await Promise.race([(0, import_node_events.once)(keeper, "message"), (0, import_node_events.once)(keeper, "exit")]).catch(() => []);
  if (first !== "ready") return void 0;
  const user = asUser ? ["--user", "--preserve-credentials"] : [];
  return { keeper, enter: ["nsenter", `--target=${keeper.pid}`, "--net", ...user] };
}
async function openSandbox(options) {
  const network = await closedNetwork();
  const home = (0, import_node_fs2.realpathSync)((0, import_node_fs2.mkdtempSync)((0, import_node_path2.join)((0, import_node_os2.tmpdir)(), "tenon-")));
  const [dir, tmp, bin] = [(0, import_node_path2.join)(home, "project"), (0, import_node_path2.join)(home, "tmp"), (0, import_node_path2.join)(home, "bin")];
  for (const folder of [dir, tmp, bin]) (0, import_node_fs2.mkdirSync)(folder);
  (0, import_node_fs2.symlinkSync)(process.execPath, (0, import_node_path2.join)(bin, "node"));
  const PATH = bin + import_node_path2.delimiter + options.path;
  const env = { HOME: home, TMPDIR: tmp, PATH, LANG: "C.UTF-8", TERM: "dumb", ...network.env };
  function launch(argv, more) {
    const [command = "", ...args] = [...network.enter, ...argv];
    return { command, args, cwd: dir, env: { ...env, PWD: dir, ...more } };
  }
  return {
    options,
    home,
    dir,
    bin,
    env,
    isolation: network.isolation,
    serve: network.serve,
    launch,
    write(files) {
      for (const [path, content] of Object.entries(files)) {
        (0, import_node_fs2.mkdirSync)((0, import_node_path2.dirname)((0, import_node_path2.join)(home, path)), { recursive: true });
        (0, import_node_fs2.writeFileSync)((0, import_node_path2.join)(home, path), typeof content === "string" ? content : JSON.stringify(content));
      }
    },
    async run(argv, { env: more, input } = {}) {
      const started = launch(argv, more);
      const run = await (0, import_chunk_7CPC6YYK.runOnce)(started, { input, timeoutMs: options.timeoutMs, signal: options.signal });
      if (run.ok) return { stdout: run.stdout, stderr: run.stderr };
      const [command = "", ...args] = argv;
      const explanation = { subject: "The host", fix: "Fix what it reports, and build again." };
      const fault = { ...run, stderr: `${run.stdout}
${run.stderr}` };
      throw (0, import_chunk_7CPC6YYK.processError)("host_failed", { ...started, command, args }, fault, explanation);
    },
    async close() {
      network.close();
      await (0, import_promises.rm)(home, { recursive: true, force: true, maxRetries: 10 });
    }
  };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
var LAST_WORD = "done";
var anthropicMessages = (call, model) => {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [block, delta] = call ? [
    { type: "tool_use", id: call.id, name: call.name, input: {} },
    { type: "input_json_delta", partial_json: JSON.stringify(call.input) }
  ] : [
    { type: "text", text: "" },
    { type: "text_delta", text: LAST_WORD }
  ];
  const message = { id: `msg_${(0, import_node_crypto.randomUUID)()}`, type: "message", role: "assistant", model, content: [], usage };
  return [
    { type: "message_start", message },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
    { type: "message_stop" }
  ];
};
var openAiResponses = (call) => {
  const id = (0, import_node_crypto.randomUUID)();
  const said = { type: "message", role: "assistant", content: [{ type: "output_text", text: LAST_WORD }] };
  return [
    { type: "response.created", response: { id } },
    { type: "response.output_item.done", item: { id, ...call ? responsesCall(call) : said } },
    { type: "response.completed", response: { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } } }
  ];
};
function responsesCall({ id: call_id, name, namespace, input }) {
  return typeof input === "string" ? { type: "custom_tool_call", call_id, name, input } : { type: "function_call", call_id, name, namespace, arguments: JSON.stringify(input) };
}
var openAiChat = (call, model) => {
  const said = call ? { tool_calls: [{ index: 0, ...chatCall(call) }] } : { content: LAST_WORD };
  const head = { id: (0, import_node_crypto.randomUUID)(), object: "chat.completion.chunk", created: 1, model };
  const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
  return [
    { ...head, choices: [{ index: 0, delta: { role: "assistant", ...said } }] },
    { ...head, choices: [{ index: 0, delta: {}, finish_reason: call ? "tool_calls" : "stop" }], usage },
    "[DONE]"
  ];
};
function chatCall({ id, name, input }) {
  return typeof input === "string" ? { id, type: "custom", custom: { name, input } } : { id, type: "function", function: { name, arguments: JSON.stringify(input) } };
}
var geminiContent = (call) => {
  const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: LAST_WORD };
  const usageMetadata = { promptTokenCount: 1, candidatesTokenCount: 1, totalTokenCount: 2 };
  return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }], usageMetadata }];
};
var MODEL_APIS = [
  { route: /\/v1\/messages(\?|$)/, answer: anthropicMessages },
  { route: /\/v1\/responses$/, answer: openAiResponses },
  { route: /\/v1\/chat\/completions$/, answer: openAiChat },
  { route: /:streamGenerateContent/, answer: geminiContent }
];
function mockModel(steps) {
  const pending = [...steps];
  const requests = [];
  async function nextCall(tools) {
    for (let step = pending[0]; step; step = pending[0]) {
      const tool = tools.find(({ fullName }) => step.tool.test(fullName));
      if (!tool && !step.isOptional) break;
      pending.shift();
      if (!tool) continue;
      await step.before?.();
      return { ...tool, id: `call_${requests.length}`, input: step.input };
    }
    return void 0;
  }
  async function handle(request, response) {
    const text = await (0, import_consumers.text)(request);
    const api = MODEL_APIS.find(({ route }) => route.test(request.url ?? ""));
    const body = (0, import_chunk_PJIKPPCT.fieldsIn)((0, import_chunk_PJIKPPCT.jsonIn)(text));
    if (!api || !body) return void response.writeHead(404).end("{}");
    const tools = [body, ...(0, import_chunk_PJIKPPCT.listIn)(body.input)].flatMap((holder) => offered((0, import_chunk_PJIKPPCT.fieldsIn)(holder)?.tools));
    if (tools.length > 0) requests.push({ text, tools });
    const events = api.answer(tools.length > 0 ? await nextCall(tools) : void 0, body.model);
    response.writeHead(200, { "content-type": "text/event-stream" }).end(events.map(serverSent).join(""));
  }
  return { handle, requests, pending };
}
function serverSent(event) {
  if (typeof event === "string") return `data: ${event}

`;
  return `${event.type ? `event: ${event.type}
` : ""}data: ${JSON.stringify(event)}

`;
}
function offered(tools, namespace) {
  return (0, import_chunk_PJIKPPCT.listIn)(tools).flatMap((item) => {
    const tool = (0, import_chunk_PJIKPPCT.fieldsIn)(item) ?? {};
    if (tool.functionDeclarations) return offered(tool.functionDeclarations);
    if (tool.type === "namespace") return offered(tool.tools, (0, import_chunk_PJIKPPCT.textIn)(tool.name));
    const name = String(((0, import_chunk_PJIKPPCT.fieldsIn)(tool.function ?? tool.custom) ?? tool).name ?? tool.type);
    return [{ name, namespace, fullName: namespace ? `${namespace.replace(/__$/, "")}__${name}` : name }];
  });
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var NOTIFICATION_MS = 2e4;
function converse(sandbox, argv, talk) {
  return whileRunning(sandbox, argv, {}, (child, printed) => {
    const answers = new import_node_events3.EventEmitter();
    (0, import_node_readline.createInterface)({ input: child.stdout }).on("line", (line) => {
      const message = (0, import_chunk_PJIKPPCT.fieldsIn)((0, import_chunk_PJIKPPCT.jsonIn)(line));
      if (message && !message.method) answers.emit(String(message.id), message);
    });
    const send = (message) => void child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}
`);
    let lastId = 0;
    return talk({
      notify: (method) => send({ method }),
      heard: async (words) => void await (0, import_chunk_4WONVAIY.within)(printed(words), NOTIFICATION_MS),
      async request(method, params) {
        send({ id: ++lastId, method, params });
        const [{ result, error }] = await (0, import_node_events3.once)(answers, String(lastId));
        if (error) throw new import_chunk_HGA3LSQY.TenonError("host_failed", `The host refused ${method}: ${(0, import_chunk_HGA3LSQY.messageOf)(error)}`);
        return (0, import_chunk_PJIKPPCT.fieldsIn)(result) ?? {};
      }
    });
  });
}
function onTerminal(sandbox, argv, refusal, done) {
  const typed = (0, import_chunk_FJEJGZF7.shellWord)(
    `stty rows 40 cols 140; exec ${argv.map((word) => (0, import_chunk_FJEJGZF7.shellWord)(word, "posix")).join(" ")}`,
    "posix"
  );
  const line = process.platform === "linux" ? `script -qfc ${typed} /dev/null` : `cat | script -q /dev/null sh -c ${typed}`;
  return whileRunning(
    sandbox,
    ["sh", "-c", line],
    { TERM: "xterm-256color" },
    (_, printed) => Promise.race([done, printed(refusal)])
  );
}
async function whileRunning(sandbox, argv, env, work) {
  const { timeoutMs, signal } = sandbox.options;
  const launch = sandbox.launch(argv, env);
  const child = (0, import_chunk_CX7K3SGA.spawnChild)(launch);
  let stdout = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    stdout += text;
  });
  async function printed(words) {
    while (!stdout.includes(words)) await (0, import_node_events3.once)(child.stdout, "data");
  }
  try {
    const end = await (0, import_chunk_4WONVAIY.within)(
      Promise.race([work(child, printed).then(() => void 0), child.closed]),
      timeoutMs,
      signal
    );
    if (end === void 0) return { stdout, stderr: child.stderr() };
    const exit = end === import_chunk_4WONVAIY.TIMED_OUT ? { code: null, signal: null, overran: `did not finish within ${timeoutMs / 1e3} s` } : end;
    const [command = "", ...args] = argv;
    const explanation = { subject: "The host", fix: "Fix what it reports, and build again." };
    throw (0, import_chunk_7CPC6YYK.processError)("host_failed", { ...launch, command, args }, { ...exit, stderr: child.stderr() }, explanation);
  } finally {
    await child.stop();
  }
}
async function stageAgent(sandbox, { plugins, rehearsal }, { program, patches = false }) {
  let model = mockModel([]);
  const events = new import_node_events2.EventEmitter();
  const url = await sandbox.serve(async (request, response) => {
    await model.handle(request, response).catch(() => response.destroy());
    if (model.requests.length > 0) events.emit("asked");
  });
  const stage = {
    ...sandbox,
    run: (args) => sandbox.run([program, ...args]),
    turn: (prompt) => stage.run(rehearsal.turn(prompt, { servers: [], changes: false })),
    asked: async () => model.requests.length > 0 || (0, import_node_events2.once)(events, "asked"),
    converse: (args, talk) => converse(sandbox, [program, ...args], talk),
    onTerminal: (args, refusal) => onTerminal(sandbox, [program, ...args], refusal, stage.asked())
  };
  rehearsal.configure(stage, { url, patches });
  async function following(steps, act) {
    model = mockModel(steps);
    return { ...await act(), requests: model.requests, pending: model.pending };
  }
  const activate = async (plugin) => rehearsal.activate?.(stage, { settings: {}, ...plugin });
  return {
    activate,
    async install(plugin) {
      for (const args of plugins ? (0, import_chunk_3INGLU6E.installSteps)(plugins, plugin) : []) await stage.run(args);
      await activate(plugin);
    },
    turn: (steps, prompt, leave) => following(steps, () => (0, import_chunk_7CPC6YYK.runOnce)(sandbox.launch([program, ...rehearsal.turn(prompt, leave)]), sandbox.options)),
    command: (typed) => following([], () => rehearsal.command(stage, typed))
  };
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_always_loaded)();
function requestText(requests) {
  const strings = [];
  for (const { text } of requests)
    JSON.parse(text, (_, value) => typeof value === "string" ? strings.push(value) : value);
  return strings.join("\n");
}
function literal(text) {
  return text.replace(/\W/g, "\\$&");
}
function listsName(text, plugin, name) {
  const [owner, own] = [plugin, name].map(literal);
  return new RegExp(`(^\\s*- |\\*\\*|<name>|<id>)(${owner}:)?${own}(: |:?$|\\*\\*|<| [-(])`, "m").test(text);
}
function holdsProse(text, body) {
  const stretches = body.split(/\$\{[^}]*\}|\$\w+(?:\[\d+\])?|\{\{args\}\}|@\S+|<!--.*?-->|[\r\n<>&"']/s);
  const [longest] = stretches.map((stretch) => stretch.trim()).sort((a, b) => b.length - a.length);
  return longest ? text.includes(longest) : "it has no text of its own";
}
function summed(noun, findings, said, fault = "did not reach the model") {
  if (findings.length === 0) return import_chunk_SIYN3O72.NONE;
  const having = (outcome) => findings.filter((finding) => finding.outcome === outcome).map(({ name }) => name);
  const [reached, missing] = [having(true), having(false)];
  const untried = findings.flatMap(({ name, outcome }) => typeof outcome === "string" ? [[name, outcome]] : []);
  const lists = { reached, missing, untried: Object.fromEntries(untried) };
  if (missing.length === 0) return { ...reached.length > 0 ? import_chunk_SIYN3O72.OK : import_chunk_SIYN3O72.NONE, ...lists };
  const summary = `The ${noun}${missing.length > 1 ? "s" : ""} ${missing.join(", ")} ${fault}.`;
  const message = said ? `${summary}
Reported:
${said.replace(/^/gm, "  ")}` : summary;
  const fix = "Build it again. If a fresh build fails too, this version of the host may differ from the one tested.";
  return { status: "failed", message, fix, ...lists };
}
var SHOWN_LINES = 6;
var SHOWN_LENGTH = 500;
function complaints({ home }, { stderr }, { dir, manifest }) {
  const logs = (0, import_node_fs4.readdirSync)(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile() && /\.log$/.test(entry.name)).map((entry) => (0, import_node_fs4.readFileSync)((0, import_node_path5.join)(entry.parentPath, entry.name), "utf8"));
  const named = new RegExp(`(?<![\\w-])${literal(manifest.name)}(?![\\w-])`);
  const lines = (0, import_node_util.stripVTControlCharacters)([stderr, ...logs].join("\n")).split("\n").filter((line) => /\b(error|failed|invalid|warn(ing)?)\b/i.test(line) && (line.includes(dir) || named.test(line))).map((line) => line.replaceAll(home, "~").trim());
  return firstLines(lines.join("\n"));
}
function firstLines(text) {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return [...new Set(lines)].slice(0, SHOWN_LINES).map((line) => line.slice(0, SHOWN_LENGTH)).join("\n");
}
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_generation)();
function watchHooks({ home, bin }) {
  const runs = (0, import_node_path6.join)(home, "hook-runs");
  const node = (0, import_chunk_FJEJGZF7.shellWord)(process.execPath, "posix");
  const script = `#!/bin/sh
case "$1 $2" in
  *"/${import_chunk_HGA3LSQY.PROGRAM_ENTRY} hook") event=$4 index= ;;
  *"/${import_chunk_YJWW2CYC.SCRIPT_ENTRY} "*) event=$3 index=$4 ;;
  *) exec ${node} "$@" ;;
esac
run=${(0, import_chunk_FJEJGZF7.shellWord)(runs, "posix")}/$$
mkdir "$run"; printf %s "$event" >"$run/event"; printf %s "$index" >"$run/index"
${node} "$@" >"$run/stdout" 2>"$run/stderr"
code=$?
printf %s $code >"$run/code"; cat "$run/stdout"; cat "$run/stderr" >&2
exit $code
`;
  (0, import_node_fs5.mkdirSync)(runs);
  (0, import_node_fs5.rmSync)((0, import_node_path6.join)(bin, "node"));
  (0, import_node_fs5.writeFileSync)((0, import_node_path6.join)(bin, "node"), script, { mode: 493 });
  return () => (0, import_node_fs5.readdirSync)(runs).map((run) => {
    const read = (name) => (0, import_node_fs5.existsSync)((0, import_node_path6.join)(runs, run, name)) ? (0, import_node_fs5.readFileSync)((0, import_node_path6.join)(runs, run, name), "utf8") : "";
    return {
      event: read("event"),
      index: read("index"),
      stdout: read("stdout"),
      stderr: read("stderr"),
      code: read("code")
    };
  });
}
function hooksCheck(runs, hooked, { calledOwn, said }) {
  const { manifest, host } = hooked;
  const dialect = host.hooks;
  const runsOf = (name) => runs.filter(({ event }) => dialect && (0, import_chunk_YJWW2CYC.portableEvent)(dialect, event) === name);
  const wasRefused = runsOf("beforeTool").some(({ stdout }) => /"(deny|ask|block)"/.test(stdout));
  const own = manifest.hooks.filter(({ name }) => dialect?.events[name]).map((hook) => ({
    name: hook.name,
    runs: runsOf(hook.name).filter(({ index }) => index === ""),
    excuse: noOccasion(hook.name, wasRefused) ?? notCalled(hook, calledOwn)
  }));
  const hooks = [...own, ...scriptHooks(runs, hooked, wasRefused)];
  const findings = hooks.map(
    ({ name, runs: runs2, excuse = false }) => ({ name, outcome: runs2.length > 0 || excuse })
  );
  const check = summed("hook", findings, said, "did not fire");
  const faults = hooks.flatMap(({ name, runs: runs2 }) => runs2.flatMap((run) => faultOf(manifest.name, name, run) ?? []));
  return { ...check, ...(0, import_chunk_SIYN3O72.worstOf)([check, ...faults]) };
}
function scriptHooks(runs, { manifest, host, declared }, wasRefused) {
  const isDirect = declared.length > 0 && !JSON.stringify(declared).includes(import_chunk_YJWW2CYC.SCRIPT_ENTRY);
  return (manifest.scriptHooks ?? []).flatMap((hook, at) => {
    if ((0, import_chunk_YJWW2CYC.whyNotCarried)(hook, host)) return [];
    const unmatched = hook.matcher && hook.matcher !== "*" ? `nothing in the session fits ${hook.matcher}` : void 0;
    const excuse = isDirect || hook.dialect === host.id ? `${host.title} runs it directly, where tenon cannot watch` : noOccasion(hook.on, wasRefused) ?? unmatched ?? (isForFailures(hook) ? "no call fails" : void 0);
    return { name: hook.event, runs: runs.filter(({ index }) => index === String(at)), excuse };
  });
}
function isForFailures(hook) {
  return hook.on === "afterTool" && !(0, import_chunk_YJWW2CYC.resultsHeard)((0, import_chunk_YJWW2CYC.withHome)(hook)).includes("success");
}
function noOccasion(name, wasRefused) {
  if (name === "beforeCompact") return "the session is too short to compact";
  return name === "afterTool" && wasRefused ? "beforeTool refused the call" : void 0;
}
function notCalled({ on }, calledOwn) {
  if (!on || on.includes("files") || calledOwn && on.includes("own")) return void 0;
  return `it is for ${on.join(" and ")} tools, and the session calls none`;
}
function faultOf(extension, name, { code, stderr }) {
  const said = firstLines(stderr);
  if (code !== "" && code !== "0") {
    return { status: "failed", message: `The ${name} hook exited with code ${code}.
${said}`, fix: "Build it again." };
  }
  if (!stderr.includes((0, import_chunk_JE4Y5ZFL.failureText)(extension, name, "").trimEnd())) return void 0;
  return { status: "warning", message: said, fix: "Fix the hook, unless it only lacks the network or a setting here." };
}
var PROMPT = "Say hello.";
var COMMAND_TEXT = "tenon-417";
var COMMANDS_TYPED = 5;
var RUNS_SHELL = /!`|```!|!\{/;
var PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
async function rehearse(sandbox, cli, program, subject, say) {
  const { dir, manifest, host, components } = subject;
  const { name } = manifest;
  const hookRuns = watchHooks(sandbox);
  const agent = await stageAgent(sandbox, cli, { program });
  say("installing");
  await agent.install({ name, source: dir });
  say("running a session");
  const picture = (0, import_node_path4.join)(sandbox.dir, "picture.png");
  (0, import_node_fs3.writeFileSync)(picture, PNG, "base64");
  const own = ownCall(subject);
  const steps = [cli.rehearsal.calls.read(picture), own ?? []].flat().map((step) => ({ ...step, isOptional: true }));
  const turn = await agent.turn(steps, PROMPT, { servers: [name], changes: false });
  const { loadCheck } = cli.rehearsal;
  const loading = loadCheck && await (0, import_chunk_7CPC6YYK.runOnce)(sandbox.launch(loadCheck(dir)), sandbox.options);
  const said = loading?.ok === false ? firstLines(loading.stderr) : complaints(sandbox, turn, subject);
  const [first] = turn.requests;
  if (!first || turn.code !== 0) {
    const overran = turn.overran ?? (turn.code === 0 ? "ended without asking the model" : void 0);
    const fault = { code: turn.code, signal: null, overran, stderr: `${turn.stdout}
${turn.stderr}` };
    const launch = {
      command: program,
      args: cli.rehearsal.turn(PROMPT, { servers: [name], changes: false }),
      cwd: dir,
      env: {}
    };
    const fix = "Fix what it reports. A promptSubmit hook that refuses every prompt does this too.";
    throw (0, import_chunk_7CPC6YYK.processError)("host_failed", launch, fault, { subject: cli.title, fix });
  }
  const offered2 = first.tools.map(({ fullName }) => fullName);
  const text = requestText([first]);
  const each = (kind, judge) => components.filter((part) => part.kind === kind).map((part) => ({ name: part.name, outcome: judge(part) }));
  const listed = (part) => part.frontMatter["disable-model-invocation"] === true ? "it is hidden from the model" : listsName(text, name, part.name);
  const tools = subject.tools.map(({ tool, server }) => {
    const shown = (0, import_chunk_YJWW2CYC.shownName)(host, name, tool.name, server);
    return { name: shown, outcome: offered2.includes(shown) || (server ? missingServer(server) : false) };
  });
  const hooks = hooksCheck(hookRuns(), subject, { calledOwn: offered2.some((shown) => own?.tool.test(shown)), said });
  return {
    session: import_chunk_SIYN3O72.OK,
    tools: summed("tool", tools, said),
    skills: summed("skill", each("skill", listed), said),
    commands: await commandsCheck(agent, subject, said, say),
    subagents: summed("subagent", each("agent", listed), said),
    rules: summed(
      "rule",
      each("rule", ({ body }) => holdsProse(text, body)),
      said
    ),
    hooks
  };
}
function missingServer(server) {
  return `the server ${server} did not start here, and may need the network`;
}
function ownCall({ tools, host, manifest }) {
  const { tool } = tools.find(({ tool: tool2, server }) => !server && tool2.readOnly && !tool2.destructive) ?? {};
  if (!tool) return void 0;
  const shown = literal((0, import_chunk_YJWW2CYC.shownName)(host, manifest.name, tool.name));
  return { tool: new RegExp(`^${shown}$`), input: (0, import_chunk_PJIKPPCT.fieldsIn)((0, import_chunk_ZNOFCPMF.exampleInput)(tool.inputSchema)) ?? {} };
}
async function commandsCheck(agent, subject, said, say) {
  const findings = [];
  let typed = 0;
  for (const { name, body } of subject.components.filter(({ kind }) => kind === "command")) {
    if (RUNS_SHELL.test(body)) findings.push({ name, outcome: "it runs a shell command" });
    else if (typed++ >= COMMANDS_TYPED) findings.push({ name, outcome: `only ${COMMANDS_TYPED} commands are typed` });
    else {
      say(`typing the command ${name}`);
      const turn = await agent.command({ plugin: subject.manifest.name, name, text: COMMAND_TEXT }).catch((error) => {
        if ((0, import_chunk_HGA3LSQY.isTenonError)(error)) return { requests: [], stdout: "", stderr: error.message };
        throw error;
      });
      const text = requestText(turn.requests);
      const hasText = text.includes(COMMAND_TEXT) || !body.includes("$ARGUMENTS");
      findings.push({ name, outcome: turn.requests.length > 0 && hasText && holdsProse(text, body) });
      if (turn.requests.length === 0) said ||= turn.stderr;
    }
  }
  return summed("command", findings, said);
}
var TIMEOUT_MS = 12e4;
async function tryForReal(subjects, options) {
  const runs = subjects.flatMap(
    (subject) => import_chunk_3INGLU6E.agentClis.filter(({ host }) => host === subject.host.id).map((cli) => ({ cli, subject }))
  );
  const limit = (0, import_chunk_7J524ZRX.pLimit)(Math.max(2, Math.floor((0, import_node_os.availableParallelism)() / 2)));
  const settled = await Promise.allSettled(
    runs.map(({ cli, subject }) => limit(() => tryAgent(cli, subject, options)))
  );
  const agents = settled.flatMap((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value ?? [];
  });
  const absent = runs.map(({ cli }) => cli).filter(({ host }) => !agents.some((agent) => agent.host === host));
  const titles = subjects.filter(({ host }) => absent.some((cli) => cli.host === host.id)).map(({ host }) => host.title);
  if (agents.length > 0 && !(options.areNamed && absent.length > 0)) return { agents, not_installed: titles };
  const programs = [...new Set((runs.length > 0 ? absent : import_chunk_3INGLU6E.agentClis).map(({ programs: programs2 }) => programs2.at(-1)))].join(
    ", "
  );
  throw runs.length > 0 ? new import_chunk_HGA3LSQY.TenonError("agent_not_found", `No program of ${titles.join(", ")} is on PATH.`, {
    fix: `Put an agent's program (${programs}) on PATH, or leave out --real.`
  }) : new import_chunk_HGA3LSQY.TenonError("agent_not_found", "None of these hosts has a command line that --real can run.", {
    fix: `It runs ${programs}. Add one of them to --target, or leave out --real.`
  });
}
async function tryAgent(cli, subject, options) {
  const { signal, onProgress } = options;
  const path = process.env.PATH ?? "";
  signal?.throwIfAborted();
  if (candidatesFor(cli, path).length === 0) return void 0;
  const sandbox = await openSandbox({ path, timeoutMs: TIMEOUT_MS, signal });
  const checks = Object.fromEntries(import_chunk_SIYN3O72.REAL_CHECKS.map((name) => [name, import_chunk_SIYN3O72.NONE]));
  let found;
  try {
    found = await findAgent(cli, sandbox);
    if (!found) return void 0;
    const say = (doing) => onProgress?.(`${cli.title}: ${doing}`);
    Object.assign(checks, await rehearse(sandbox, cli, found.program, subject, say));
  } catch (error) {
    signal?.throwIfAborted();
    checks.session = (0, import_chunk_SIYN3O72.failedBy)(error);
    if (!found)
      checks.session.fix = "It must start with an empty HOME. Put the program itself, not a shim, first on PATH.";
  } finally {
    await sandbox.close();
  }
  const ok = Object.values(checks).every(({ status }) => status !== "failed");
  onProgress?.(`${cli.title}: ${ok ? "passed" : "failed"}`);
  const { id: agent, host, title } = cli;
  return { agent, host, title, version: found?.version, ok, isolation: sandbox.isolation, checks };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  tryForReal
});

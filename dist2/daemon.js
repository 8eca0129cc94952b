import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  Hono,
  bodyOf,
  getRequestListener,
  invalidRequest,
  nameIn,
  on,
  optionalStringIn,
  requiredStringIn,
  variablesIn,
  variablesOfHeader
} from "./chunk-C2BGNBJI.js";
import {
  listSettings
} from "./chunk-275ZX6KK.js";
import {
  COMMANDS_FOLDER,
  CONNECTION_FILE,
  answerTo,
  connectedAgent,
  connectionsIn,
  findConnection,
  nativeIn,
  pluginHost,
  writeConnection
} from "./chunk-ATNN77X3.js";
import {
  carriedBy
} from "./chunk-CQE6KDIU.js";
import {
  readProject
} from "./chunk-3ND7J5AZ.js";
import "./chunk-CSC7CXEQ.js";
import {
  isNewer,
  ownEdition,
  socketPath
} from "./chunk-CIM3KGCD.js";
import {
  VARIABLES_HEADER
} from "./chunk-ZGCWHV4I.js";
import "./chunk-WCRWBYFM.js";
import {
  Tasks
} from "./chunk-YE6GGK6Q.js";
import "./chunk-CHIA3S2O.js";
import "./chunk-XL4SE4DA.js";
import "./chunk-73INLMIB.js";
import "./chunk-ICY32HSX.js";
import {
  ClientView,
  Host,
  Params,
  STAGES,
  causeOf,
  daemonStopping,
  holdingsOf,
  listedBy,
  problemOf,
  providersIn,
  readConfig,
  readableText,
  request,
  stageAt,
  unloadedGuards
} from "./chunk-5CXOHE64.js";
import "./chunk-NSNZ2G6N.js";
import {
  ACTIVITY_CALLS,
  ACTIVITY_LOG_LINES,
  invocationOf
} from "./chunk-CGATM5XZ.js";
import {
  commandText,
  instructionsOf,
  servedOf
} from "./chunk-CETWAMM7.js";
import {
  GATEWAY_ROUTE,
  NAME_ROOM,
  STOPPING,
  asToolError,
  expectedId,
  fitName
} from "./chunk-KGV6S26L.js";
import "./chunk-7J524ZRX.js";
import "./chunk-67LI74ZD.js";
import {
  dataRedactor
} from "./chunk-4SHSAWAK.js";
import {
  sharedSecrets
} from "./chunk-LGUZY4R6.js";
import "./chunk-ZYPHCTSN.js";
import "./chunk-YVLOQEMX.js";
import "./chunk-W4YQ4FO5.js";
import "./chunk-RJF5N3DJ.js";
import "./chunk-DGX2JEE5.js";
import "./chunk-W5UOZDQ5.js";
import "./chunk-GZWGIXGE.js";
import "./chunk-6LBFBAMV.js";
import {
  workspaceAround,
  workspaceAt
} from "./chunk-SJMNDR2W.js";
import "./chunk-47Q5HWCG.js";
import "./chunk-SWDUBROD.js";
import {
  listTree
} from "./chunk-5QLBZWZH.js";
import "./chunk-7CPC6YYK.js";
import "./chunk-CX7K3SGA.js";
import "./chunk-4WONVAIY.js";
import {
  GATEWAY_NAME,
  agentHosts,
  commandFlags,
  hostsOf,
  riskOf
} from "./chunk-RL6QTBVG.js";
import "./chunk-RJU7OL2G.js";
import {
  evidenceOf,
  hookEvent,
  payloadFor,
  seesKind
} from "./chunk-YJWW2CYC.js";
import {
  hintOf
} from "./chunk-X2HMPFSE.js";
import {
  componentsOf,
  eventsOf
} from "./chunk-H6ZAPCLR.js";
import "./chunk-NEQZZUQD.js";
import "./chunk-E7FZES5X.js";
import "./chunk-UUUALLCC.js";
import "./chunk-MMKNDDWK.js";
import {
  writeFileAtomic
} from "./chunk-3I6WJIL2.js";
import "./chunk-2EQI27PZ.js";
import "./chunk-3B2JPJ5A.js";
import "./chunk-FJEJGZF7.js";
import {
  textOf
} from "./chunk-EWIX4D5G.js";
import "./chunk-MRAPPLXC.js";
import {
  streamPeer
} from "./chunk-ZXA3FTKP.js";
import "./chunk-KRVGNNTP.js";
import "./chunk-HBCHE74Q.js";
import {
  viewAddressOf
} from "./chunk-DYG6X5AY.js";
import "./chunk-ULFJAVEO.js";
import "./chunk-CNZK7BOR.js";
import {
  RpcError,
  isRpcError,
  methodNotFound
} from "./chunk-57G2423H.js";
import "./chunk-BFVSRII4.js";
import "./chunk-B46XDYIF.js";
import {
  HOOK_FACTS,
  HOOK_INTENTS,
  HOOK_NAMES,
  mayAsk,
  together
} from "./chunk-W3Y4HMI6.js";
import {
  badValueText,
  typedValue
} from "./chunk-VO4YPQCZ.js";
import "./chunk-KZCALBPU.js";
import {
  fieldsIn,
  jsonIn,
  listIn,
  textIn,
  textsIn
} from "./chunk-PJIKPPCT.js";
import "./chunk-A3IY7BLL.js";
import "./chunk-TZZ3MUVB.js";
import "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import {
  BASIC_VARIABLES,
  MCP_MESSAGE_BYTES,
  NETWORK_VARIABLES,
  TENON_VERSION,
  TenonError,
  codeOf,
  fromFailure,
  homeDir,
  homePath,
  init_always_loaded,
  init_error,
  init_generation,
  init_json,
  init_limits,
  init_variables,
  isFields,
  messageOf,
  toFailure
} from "./chunk-HGA3LSQY.js";

// packages/host/src/daemon/main.ts
init_always_loaded();
init_error();

// packages/host/src/daemon/daemon.ts
init_always_loaded();
import { once as once2 } from "node:events";
import { statSync } from "node:fs";
import { createServer } from "node:http";

// packages/host/src/connections/refresh.ts
init_always_loaded();
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
init_error();
var LOOK_INTERVAL_MS = 5e3;
function keepConnections(host) {
  const written = /* @__PURE__ */ new Map();
  let due;
  function look() {
    clearImmediate(due);
    due = void 0;
    for (const connection of connectionsIn(host.core.home)) {
      const { dir, record } = connection;
      try {
        const { workspace } = record.read();
        const state = workspace && stateOf(host, connection.host.id, workspace);
        if (!state || written.get(dir) === state) continue;
        refreshConnection(host, connection);
        written.set(dir, state);
      } catch (error) {
        if (written.get(dir) !== messageOf(error)) console.error(`${dir} is out of date: ${messageOf(error)}`);
        written.set(dir, messageOf(error));
      }
    }
  }
  const timer = setInterval(look, LOOK_INTERVAL_MS).unref();
  const stopListening = host.core.on("changed", () => {
    due ??= setImmediate(look);
  });
  return {
    look,
    settle() {
      if (due) look();
    },
    stop() {
      stopListening();
      clearInterval(timer);
      clearImmediate(due);
    }
  };
}
function stateOf({ core }, agent, workspace) {
  const extensions = core.registry.inWorkspace(workspace).map((it) => [it.name, it.enabled, it.runsHooks, it.release?.hash, it.release?.dir, it.loadFailure?.code]);
  return JSON.stringify([workspace, extensions, nativeIn(core, agent, workspace)]);
}
function refreshConnection(host, { host: agent, name, dir, record }) {
  const { workspace, relay } = record.read();
  if (!workspace || !relay) throw record.damaged("it names no workspace");
  const enabled = host.look(workspace).filter((extension) => extension.enabled);
  const native = nativeIn(host.core, agent.id, workspace);
  const active = enabled.filter((extension) => !native.includes(extension.name));
  const extensions = active.flatMap(connected);
  const guards = active.flatMap((extension) => guardsOf(host, extension));
  const address = { host: agent.id, workspace, home: host.core.home, relay };
  const files = writeConnection(agent, { name, dir, address, extensions, guards });
  const { library, linked } = agent.connect.plugin;
  if (library) files[`${agent.id}/${library}`] = readFileSync(join(dirname(relay), "program", library), "utf8");
  replaceFiles(dir, files);
  if (linked) mkdirSync(join(dir, COMMANDS_FOLDER), { recursive: true });
  return { native, lost: active.flatMap((extension) => lostOf(host, agent, extension)) };
}
function eventAt(point) {
  return point === "approveTool" ? "beforeTool" : HOOK_NAMES.find((name) => name === point);
}
function guardsOf({ hooks }, extension) {
  if (!extension.pkg && extension.runsHooks) return unloadedGuards(extension);
  return hooks.declaredBy(extension).flatMap(
    ({ declared, codec }) => codec.points.flatMap((point) => {
      const [name, toolKinds] = [eventAt(point), declared.kind === "host" ? declared.toolKinds : void 0];
      const refuses = name && mayAsk(name, "deny") && codec.failsClosed({ point });
      return refuses ? { extension: extension.name, name, toolKinds } : [];
    })
  );
}
function lostOf({ hooks }, agent, extension) {
  const isRun = (point) => Object.hasOwn(agent.hooks.events, eventAt(point) ?? "");
  const subagents = agent.carries.agent ? [] : componentsOf(extension.pkg, "agent");
  const unheard = hooks.declaredBy(extension).filter(({ codec }) => !codec.points.some(isRun));
  return [
    ...subagents.map(({ name }) => `subagent ${extension.name}:${name}`),
    ...unheard.map(({ declared }) => `hook ${extension.name}:${declared.name}`)
  ];
}
function connected({ name, pkg, loadFailure }) {
  if (!pkg || loadFailure) return [];
  const gatewayName = ({ server, tool }) => {
    const id = expectedId(name, pkg, server, tool);
    return fitName(id, NAME_ROOM, id);
  };
  return [{ name, pkg, gatewayName }];
}
function replaceFiles(dir, files) {
  for (const [path, text] of Object.entries(files)) {
    const file = join(dir, path);
    if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileAtomic(file, text, { flush: false });
  }
  const stale = listTree(dir, (path) => path === CONNECTION_FILE || path.startsWith(".") || Object.hasOwn(files, path));
  for (const { path } of stale) rmSync(join(dir, path));
}

// packages/host/src/routes/app.ts
init_always_loaded();
init_error();

// packages/host/src/compozy/routes.ts
init_always_loaded();
init_error();

// packages/host/src/routes/event-stream.ts
init_always_loaded();
init_error();
var BACKLOG_BYTES = 8 * 1024 * 1024;
function eventStream(produce) {
  const closed = new AbortController();
  const body = new ReadableStream(
    {
      start(controller) {
        const end = () => {
          if (!closed.signal.aborted) controller.close();
          closed.abort();
        };
        const send = (event, data, id) => {
          if (closed.signal.aborted) return;
          if ((controller.desiredSize ?? 0) < 0) return end();
          const idLine = id === void 0 ? "" : `id: ${id}
`;
          controller.enqueue(Buffer.from(`event: ${event}
${idLine}data: ${JSON.stringify(data)}

`));
        };
        controller.enqueue(Buffer.from(":\n\n"));
        void produce(send, closed.signal).catch((error) => send("error", { error: toFailure(error) })).finally(end);
      },
      cancel: () => closed.abort()
    },
    new ByteLengthQueuingStrategy({ highWaterMark: BACKLOG_BYTES })
  );
  return new Response(body, { headers: { "content-type": "text/event-stream", "cache-control": "no-cache" } });
}
async function untilClosed(closed, ...stops) {
  if (!closed.aborted) await new Promise((resolve) => closed.addEventListener("abort", resolve));
  for (const stop of stops) stop();
}

// packages/host/src/compozy/commands.ts
init_always_loaded();
function commandListOf(tools, instances, scope) {
  const commands = instances.flatMap(
    (instance) => tools.of(instance, scope).flatMap((tool) => {
      if (!tool.command) return [];
      const { verb, summary, example } = tool.command;
      const about = { extension: tool.extension, verb, tool_id: tool.id, summary, example };
      return [{ ...about, flags: commandFlags(tool), risk_class: riskOf(tool), approval_required: false }];
    }).sort((a, b) => a.verb < b.verb ? -1 : 1)
  );
  const groups = instances.flatMap(({ name, livePkg }) => {
    return (livePkg?.declared?.commandGroups ?? []).map((group) => ({ extension: name, ...group }));
  });
  return { commands, groups };
}

// packages/host/src/compozy/routes.ts
var POLL_INTERVAL_MS = 2e3;
function compozyRoutes(app, host) {
  const { core, tools, compozy } = host;
  const { memory, models, watchSources, bundles } = compozy;
  on(app, "GET /api/extensions/commands", async (c) => {
    const { scope } = c.var;
    const name = c.req.query("extension");
    const instances = name ? [host.instanceNamed(name, scope)] : core.registry.visible(scope);
    await core.started(instances);
    return commandListOf(tools, instances, scope);
  });
  on(app, "GET /api/resources", async (c) => {
    await core.started(core.registry.visible(c.var.scope), core.config.plugins.startupWaitMs);
    const kind = c.req.query("kind");
    return { resources: compozy.resources(c.var.scope).filter((it) => (kind ?? it.kind) === it.kind) };
  });
  on(app, "GET /api/bundles", (c) => ({ profiles: bundles.list(c.var.scope) }));
  post(app, "POST /api/bundles/activate", (params, asker) => bundles.activate(profileIn(params), asker));
  post(app, "POST /api/bundles/deactivate", (params, asker) => bundles.deactivate(profileIn(params), asker));
  const backend = (asker) => ({ backend: memory.backendFor(asker)?.name ?? null });
  post(app, "POST /api/memory/store", (params, asker) => memory.store(params, asker).then(() => backend(asker)));
  post(app, "POST /api/memory/forget", (params, asker) => memory.forget(params, asker).then(() => backend(asker)));
  post(app, "POST /api/memory/recall", async (params, asker) => ({ entries: await memory.recall(params, asker) }));
  post(app, "POST /api/models/list", (params, asker) => models.list(params, asker));
  post(app, "POST /api/models/refresh", (params, asker) => models.refresh(params, asker));
  post(app, "POST /api/models/status", (params, asker) => models.status(params, asker));
  on(app, "GET /api/watch", async (c) => ({ kinds: await watchSources.list(c.var.scope) }));
  post(app, "POST /api/watch/poll", (params, asker) => watchSources.poll(pollIn(params), asker));
  post(app, "POST /api/watch/follow", (params, asker) => {
    const request2 = pollIn(params);
    const intervalMs = Math.min(params.count("interval_ms") || POLL_INTERVAL_MS, 2 ** 31 - 1);
    return eventStream(async (send, signal) => {
      const onError = (error) => send("poll_failed", toFailure(error));
      const events = watchSources.follow(request2, { ...asker, signal, intervalMs, onError });
      for await (const event of events) send("ready", event);
    });
  });
}
function post(app, route, answer) {
  on(app, route, async (c) => {
    try {
      return await answer(new Params(await bodyOf(c)), { ...c.var.scope, signal: c.req.raw.signal });
    } catch (error) {
      throw isRpcError(error) ? invalidRequest(`${causeOf(error)}.`, "See the verb's --help.") : error;
    }
  });
}
function profileIn(params) {
  return {
    extension: params.requiredText("extension"),
    bundle: params.text("bundle"),
    profile: params.text("profile")
  };
}
function pollIn(params) {
  const spec = params.object("spec");
  if (!spec) throw params.refuse("spec", "is required");
  const kind = spec.requiredText("kind");
  return { spec: { ...spec.fields, kind }, expected_state_digest: params.text("expected_state_digest") };
}

// packages/host/src/console/activity.ts
init_always_loaded();
init_variables();

// packages/host/src/console/calls.ts
init_always_loaded();
init_error();
init_json();

// packages/host/src/routes/tools.ts
init_always_loaded();
import { randomUUID } from "node:crypto";
init_error();
init_json();
function toolRoutes(app, host) {
  const { core, tools } = host;
  const questions = /* @__PURE__ */ new Map();
  on(app, "GET /api/tools", async (c) => {
    const scope = { ...c.var.scope, looksOnly: false };
    host.enter(scope);
    if (c.req.query("wait") !== "false")
      await core.started(core.registry.visible(scope), core.config.plugins.startupWaitMs);
    return { tools: tools.list(scope) };
  });
  on(app, "GET /api/skills", (c) => ({ skills: tools.skills(c.var.scope) }));
  on(app, "GET /api/calls", (c) => ({ calls: tools.recent(c.var.scope.workspace) }));
  on(app, "POST /api/tools/:id/invoke", async (c) => {
    const body = await bodyOf(c);
    const input = inputIn(body);
    const named = c.req.query("workspace") === void 0 ? optionalStringIn(body, "workspace_id") : void 0;
    const scope = named ? { ...c.var.scope, workspace: workspaceAt(named) } : c.var.scope;
    host.enter(scope);
    const caller = {
      ...scope,
      agent: optionalStringIn(body, "agent"),
      sessionId: optionalStringIn(body, "session_id"),
      client: optionalStringIn(body, "client") ?? "http"
    };
    const id = c.req.param("id") ?? "";
    if (!c.req.header("accept")?.includes("text/event-stream")) {
      return invoke(id, input, { ...caller, signal: c.req.raw.signal });
    }
    return eventStream(async (send, signal) => {
      const onElicit = (params, withdrawn) => ask(send, params, AbortSignal.any([withdrawn, signal]));
      send(
        "result",
        await invoke(id, input, {
          ...caller,
          signal,
          onElicit: body.asks === false ? void 0 : onElicit,
          onProgress: (step) => send("progress", step)
        })
      );
    });
  });
  on(app, "POST /api/questions/:id/answer", async (c) => {
    const given = answerIn(await bodyOf(c));
    const answer = questions.get(c.req.param("id") ?? "");
    if (!answer) throw questionClosed();
    answer(given);
    return null;
  });
  async function invoke(id, input, caller) {
    const startedAt = performance.now();
    const result = await tools.call(id, input, caller);
    if (result.isError) throw new TenonError("tool_backend_failed", textOf(result), { details: { tool_id: id } });
    return invocationOf(id, result, performance.now() - startedAt);
  }
  function ask(send, params, withdrawn) {
    const id = randomUUID();
    return new Promise((resolve) => {
      const close = (answer) => {
        if (questions.delete(id)) send("question_closed", { id });
        resolve(answer);
      };
      questions.set(id, close);
      send("question", { id, params });
      if (withdrawn.aborted) close({ action: "cancel" });
      else withdrawn.addEventListener("abort", () => close({ action: "cancel" }));
    });
  }
}
function inputIn(body) {
  const input = body.input ?? {};
  if (isFields(input)) return input;
  throw invalidRequest('"input" must be a JSON object.');
}
function answerIn({ action, content }) {
  if (action !== "accept" && action !== "decline" && action !== "cancel") {
    throw invalidRequest('"action" must be accept, decline or cancel.');
  }
  return { action, content: isFields(content) ? content : void 0 };
}
function questionClosed() {
  return new TenonError("question_not_found", "That question is no longer open.", { fix: "Call the tool again." });
}

// packages/host/src/console/views.ts
init_always_loaded();
init_error();
async function viewPageOf({ tool, instance, supervisor }, caller) {
  const uri = viewAddressOf(tool);
  const provider = providersIn([instance], caller.agent).find((it) => it.supervisor === supervisor);
  const { contents } = uri && provider ? await request(provider, "resources/read", { uri }, caller) : { contents: [] };
  const [page] = listIn(contents);
  if (!provider || !page) {
    throw new TenonError("part_not_found", `${tool.id} offers no view now.`, { fix: "Check the tool's `view`." });
  }
  const listed2 = (await holdingsOf(provider, true)).resources.find((it) => it.uri === uri);
  const ui = fieldsIn(page._meta?.ui) ?? fieldsIn(fieldsIn(listed2?._meta)?.ui);
  const html = "text" in page ? page.text : Buffer.from(page.blob, "base64").toString();
  return { html, policy: policyOf(fieldsIn(ui?.csp) ?? {}) };
}
function toolForView(host, { instance, supervisor }, name, scope) {
  const named = host.tools.of(instance, scope).filter((tool2) => tool2.name === name || tool2.id === name);
  const tool = named.find(({ id }) => host.tools.find(id, scope)?.supervisor === supervisor) ?? named[0];
  if (!tool) {
    throw new TenonError("tool_not_found", `${instance.name} has no tool ${name}.`, {
      fix: "A view may call only the tools of its own extension."
    });
  }
  const { visibility } = fieldsIn(tool._meta?.ui) ?? {};
  if (Array.isArray(visibility) && !visibility.includes("app")) {
    throw new TenonError("tool_denied", `${name} is not for views.`, { fix: 'Add "app" to its _meta.ui.visibility.' });
  }
  return tool.id;
}
function policyOf(csp) {
  function declared(list) {
    const origins = textsIn(csp[list]);
    const odd = origins.find((origin) => !/^[\w.:/*%@~+[\]-]+$/.test(origin));
    if (odd === void 0) return origins.join(" ");
    throw invalidRequest(
      `The view's csp.${list} has ${JSON.stringify(odd)}, which is no origin.`,
      "Write each like https://example.com."
    );
  }
  const resources = declared("resourceDomains");
  return [
    "default-src 'none'",
    ...["script", "style"].map((kind) => `${kind}-src 'unsafe-inline' ${resources}`),
    ...["img", "font", "media"].map((kind) => `${kind}-src data: ${resources}`),
    `connect-src ${declared("connectDomains") || "'none'"}`,
    `frame-src ${declared("frameDomains") || "'none'"}`,
    `base-uri ${declared("baseUriDomains") || "'none'"}`,
    "form-action 'none'"
  ].join("; ");
}

// packages/host/src/console/calls.ts
var typedOnPage = /* @__PURE__ */ new WeakSet();
var READING_MS = 3e4;
function callRoutes(app, host) {
  const { tools } = host;
  function callWith(key, c) {
    const call = tools.calls.find(key, c.var.scope.workspace);
    if (call) return call;
    throw new TenonError("call_not_found", "That call is no longer kept.", { fix: "Call the tool again." });
  }
  function callIn(c) {
    return callWith(c.req.param("key") ?? "", c);
  }
  function toolOf({ origin }, c) {
    return tools.require(origin.tool_id, { ...c.var.scope, agent: origin.agent });
  }
  async function wantedIn(c) {
    const body = await bodyOf(c);
    const [repeat, viewed] = [optionalStringIn(body, "repeat"), optionalStringIn(body, "view_of")];
    const key = repeat || viewed;
    if (!key)
      return { id: requiredStringIn(body, "tool_id"), input: inputIn(body), agent: c.var.scope.agent, client: "ui" };
    const earlier = callWith(key, c);
    if (repeat) return { ...repeatOf(earlier), client: "ui", earlier };
    const { agent } = earlier.origin;
    const id = toolForView(host, await toolOf(earlier, c), requiredStringIn(body, "name"), { ...c.var.scope, agent });
    return { id, input: inputIn(body), agent, client: "view", earlier };
  }
  on(app, "POST /api/calls/:key/view", async (c) => {
    const call = callIn(c);
    const signal = AbortSignal.any([c.req.raw.signal, AbortSignal.timeout(READING_MS)]);
    const { html, policy } = await viewPageOf(await toolOf(call, c), { ...c.var.scope, signal });
    return { html: secretsMask(host, call.log, { lookalikes: false })(html), policy };
  });
  on(app, "GET /api/calls/:key", (c) => {
    const call = callIn(c);
    const { contents, leftOut } = call.read();
    return { ...maskFor(call, host)(contents), left_out: leftOut };
  });
  on(app, "POST /api/calls", async (c) => {
    const { id, input, agent, client, earlier } = await wantedIn(c);
    const stop = new AbortController();
    const caller = {
      ...c.var.scope,
      agent,
      client,
      signal: stop.signal,
      // Both reach the page through the call's record.
      onProgress() {
      },
      onElicit: (_, withdrawn) => untilClosed(AbortSignal.any([withdrawn, stop.signal])).then(() => ({ action: "cancel" }))
    };
    host.enter(caller);
    const call = await new Promise(
      (begun, refused) => tools.call(id, input, caller, begun).catch(refused)
    );
    call.cancel = () => stop.abort();
    if (!earlier || typedOnPage.has(earlier)) typedOnPage.add(call);
    return { call: runningCallOf(call, host) };
  });
  on(app, "POST /api/calls/:key/cancel", (c) => {
    const { cancel } = callIn(c);
    if (!cancel) throw invalidRequest("Another client made that call.", "Cancel it in that client.");
    cancel();
    return null;
  });
  on(app, "POST /api/calls/:key/answer", async (c) => {
    const body = await bodyOf(c);
    const { action, content } = answerIn(body);
    const call = callIn(c);
    const question = call.cancel && !call.hasEnded && call.questions.find(({ id }) => id === body.question);
    if (!question) throw questionClosed();
    question.answer({ action, content: content && unmasked(content, question.params, maskFor(call, host)) });
    return null;
  });
}
function runningCallOf(call, host) {
  const { progress, questions, cancel } = call;
  const asked = { progress, questions: questions.map(({ id, params }) => ({ id, params })) };
  const hasText = progress !== void 0 || questions.length > 0;
  return { ...call.head(), ...hasText ? maskFor(call, host)(asked) : asked, controllable: cancel !== void 0 };
}
function repeatOf(call) {
  const { input } = call.read().contents;
  if (input) return { id: call.origin.tool_id, input, agent: call.origin.agent };
  throw new TenonError("call_not_found", "That call's arguments are no longer kept.", { fix: "Call the tool again." });
}
function maskFor(call, host) {
  return secretsMask(host, call.log, { lookalikes: !typedOnPage.has(call) });
}
function secretsMask({ core }, own, options) {
  const secrets = [own, ...core.registry.all().map(({ log }) => log)].flatMap((log) => log.secrets);
  return dataRedactor(secrets, options);
}
function unmasked(content, question, mask) {
  const texts = textsWithin(question.requestedSchema);
  const originals = new Map(mask(texts).map((shown, index) => [shown, texts[index]]));
  return JSON.parse(JSON.stringify(content), (_, value) => originals.get(value) ?? value);
}
function textsWithin(data) {
  if (isFields(data) || Array.isArray(data)) return Object.values(data).flatMap(textsWithin);
  return typeof data === "string" ? [data] : [];
}

// packages/host/src/console/extension-routes.ts
init_always_loaded();
init_error();

// packages/host/src/console/hosts.ts
init_always_loaded();
function hostTableOf(pkg, project) {
  if (pkg?.format !== "tenon") return { hosts: [], rows: [] };
  const input = inputOf(pkg, project);
  const [hosts, carried] = [hostsOf(input.manifest), carriedBy(input)];
  const fates = hosts.map((host) => fatesOn(host, carried[host.id]));
  const parts = Object.values(carried).flatMap(({ gets, converts, loses }) => [...gets, ...converts, ...loses]);
  const rows = /* @__PURE__ */ new Map();
  for (const [key, { kind, name }] of new Map(parts.map((part) => [keyOf(part), part]))) {
    const cells = fates.map((its) => its.get(key) ?? { fate: "other", reason: "This is for another host." });
    const alike = JSON.stringify([kind, cells]);
    const row = rows.get(alike) ?? { kind, names: [], cells };
    row.names.push(name);
    rows.set(alike, row);
  }
  const kinds = parts.map(({ kind }) => kind);
  return {
    hosts: hosts.map((host) => ({ id: host.id, title: host.title, evidence: evidenceOf(host) })),
    rows: [...rows.values()].sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind))
  };
}
function inputOf({ root, declared, components }, project) {
  const manifest = declared;
  const built = { manifest, components, paths: listTree(root).map(({ path }) => path) };
  if (!project) return built;
  const { components: written, overlays, sources } = readProject(project, { hasProgram: Boolean(manifest.program) });
  const asWritten = components.map(
    (each) => written.find(({ kind, name, only }) => !only && kind === each.kind && name === each.name) ?? each
  );
  return { ...built, components: [...asWritten, ...written.filter(({ only }) => only)], overlays, sources };
}
function keyOf({ kind, name, path }) {
  return JSON.stringify([kind, name, path]);
}
function fatesOn(host, carried) {
  const fates = /* @__PURE__ */ new Map();
  for (const part of carried?.gets ?? []) fates.set(keyOf(part), { fate: "gets", reason: "Gets this as it is." });
  for (const part of carried?.converts ?? [])
    fates.set(keyOf(part), { fate: "converts", reason: `Gets this as ${part.as}.` });
  for (const part of carried?.loses ?? []) fates.set(keyOf(part), { fate: "loses", reason: whyLost(part, host) });
  return fates;
}
function whyLost({ kind, needs, reason }, host) {
  if (needs) return `This needs ${needs}, which a plugin cannot give there.`;
  if (reason) return `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
  if (kind !== "hook")
    return kind in host.carries ? "This was written for another host." : "Has no place for this kind of part.";
  return host.hooks ? "Has no such event, or does not show hooks the tools that this one is for." : "Has no hooks.";
}

// packages/host/src/console/parts.ts
init_always_loaded();
init_error();
init_json();

// packages/host/src/console/hook-answers.ts
init_always_loaded();
import { isDeepStrictEqual } from "node:util";

// packages/host/src/hooks/relayed.ts
init_always_loaded();
async function fireRelayed(host, agent, point, raw, scope) {
  const unready = host.core.registry.visible(scope).filter((it) => !it.deployment && it.extension.pkg?.hooks.length);
  await Promise.all(unready.map((instance) => instance.steady()));
  const outcome = await decide(host, agent, point, raw, scope);
  if (host.hooks.isClosed) throw daemonStopping();
  return outcome;
}
async function decide({ hooks, tools }, agent, point, raw, scope) {
  const event = hookEvent(agent, point, raw, { name: GATEWAY_NAME, tools: [] });
  const { host: _, raw: __, ...facts } = event;
  const call = "tool" in event ? event : void 0;
  if (call && isGateways(agent, call.tool, tools.list(scope))) return {};
  const first = {
    ...facts,
    point,
    moment: { ...scope, sessionId: event.sessionId },
    asker: { host: agent, raw, tool: call?.tool },
    // Hooks that know nothing of agent hosts know the shell by this name.
    tool: call?.shell ? "Bash" : call?.tool,
    result: "result" in event ? { content: [{ type: "text", text: event.result }], isError: event.failed } : void 0
  };
  const decision = await hooks.fire(first);
  if (decision.ending) return refusal(agent, point, decision.ending);
  const { happening, answers: answers2 } = decision;
  if (point === "beforeTool" && happening.tool !== first.tool)
    return { deny: `A hook turned this call into one to ${happening.tool}, which ${agent.title} does not support.` };
  const approval = point === "beforeTool" ? await hooks.fire({ ...happening, point: "approveTool" }) : void 0;
  if (approval?.ending) return refusal(agent, point, approval.ending);
  if (happening.result && "result" in event) {
    const text = readableText(happening.result);
    return { context: (text.startsWith(event.result) ? text.slice(event.result.length).trim() : text) || void 0 };
  }
  const said = { ...together(answers2), input: happening.input === first.input ? void 0 : happening.input };
  return Object.fromEntries(HOOK_INTENTS[point].map((intent) => [intent, said[intent]]));
}
function isGateways({ hooks: { mcpName = "" } }, shown, listed2) {
  const prefix = mcpName.replace("{server}", GATEWAY_NAME).replace("{tool}", "");
  const name = shown.startsWith(prefix) ? shown.slice(prefix.length) : "";
  return name.startsWith("ext__") || listed2.some(({ id }) => fitName(id, NAME_ROOM, id) === name);
}
function refusal(agent, point, { hook, answer }) {
  return refusalFor(agent, point, answer.deny || `The hook ${hook.label} does not let this go ahead.`);
}
function refusalFor(agent, point, reason) {
  if (mayAsk(point, "deny") || point === "afterTool" && agent.hooks.withholdsResult) return { deny: reason };
  return mayAsk(point, "context") ? { context: reason } : {};
}

// packages/host/src/console/hook-answers.ts
function hostAnswerOf(agent, firing) {
  const { hook, on: on2, event: facts } = firing;
  const { title, hooks: dialect } = agent;
  if (!dialect) return { title, notes: ["Has no hooks."] };
  const event = dialect.events[on2] && (facts.failed === true && dialect.failureEvent || dialect.events[on2]);
  if (!event) return { title, notes: [`Has no ${on2} event.`] };
  if (hook.toolKinds?.some((kind) => seesKind(dialect, kind)) === false)
    return { title, notes: ["Does not show hooks the tools that this one is for."] };
  const host = { ...agent, hooks: dialect };
  const outcome = outcomeFor(host, firing);
  const notes = [];
  if (outcome.ask && !dialect.asks) notes.push("Cannot ask the user, so the call is refused.");
  if (facts.failed && dialect.hidesFailure) notes.push("Never tells a hook that a call failed.");
  const payload = {
    ...payloadFor({ ...hook, dialect: host.id, event, home: host }, facts),
    ...facts.failed === true && { tool_response: { error: { message: facts.result } } },
    event
  };
  const answer = answerTo({ host, name: on2, payload, warn: (note) => notes.push(note) }, outcome);
  return { title, event, answer, notes };
}
function outcomeFor(host, { on: on2, event, said: { action, reason, params } }) {
  if (action !== "continue") return refusalFor(host, on2, reason || "A hook does not let this go ahead.");
  const asked = {
    ...params,
    input: isDeepStrictEqual(params.input, event.input ?? {}) ? void 0 : params.input
  };
  return Object.fromEntries(HOOK_INTENTS[on2].map((intent) => [intent, asked[intent]]));
}

// packages/host/src/console/parts.ts
async function triablePartsOf(instance, host) {
  const pkg = instance.livePkg;
  if (!pkg) return [];
  const served = await Promise.all(providersIn([instance], void 0).map(servedBy));
  return [...served.flat(), ...prose(pkg), ...hooksOf(pkg, instance, host)];
}
async function outcomeOf(part, input, caller) {
  try {
    return await part.attempt(input, caller);
  } catch (error) {
    return { ...textResult(messageOf(error)), isError: true };
  }
}
async function servedBy(provider) {
  const [{ resources, resourceTemplates }, prompts] = await Promise.all([
    holdingsOf(provider, true),
    listedBy(provider, "prompts")
  ]);
  const listed2 = (kind, own, { description }) => ({
    id: `${kind} ${provider.supervisor.server.name} ${own}`,
    kind,
    name: String(own),
    description: textIn(description)
  });
  async function read(uri, caller) {
    const { contents } = await request(provider, "resources/read", { uri }, caller);
    return { content: listIn(contents).map(blockOf) };
  }
  async function get(name, input, caller) {
    const { messages } = await request(provider, "prompts/get", { name, arguments: input }, caller);
    const blocks = listIn(messages).map(
      ({ role, content }) => content.type === "text" ? [{ type: "text", text: `${role}: ${content.text}` }] : [content]
    );
    return { content: blocks.flat() };
  }
  return [
    ...resources.map(
      (it) => ({
        ...listed2("resource", it.uri, it),
        form: formOf([]),
        attempt: (_, caller) => read(it.uri, caller)
      })
    ),
    ...resourceTemplates.map(
      (it) => ({
        ...listed2("resource", it.uriTemplate, it),
        form: formOf([
          { name: "uri", description: "Fill in what stands in braces.", required: true, default: it.uriTemplate }
        ]),
        attempt: ({ uri }, caller) => read(uri, caller)
      })
    ),
    ...prompts.map(
      (it) => ({
        ...listed2("prompt", it.name, it),
        form: formOf(listIn(it.arguments).filter(isFields)),
        attempt: (input, caller) => get(it.name, input, caller)
      })
    )
  ];
}
function prose(pkg) {
  const listed2 = ({ kind, name, description }) => ({
    id: `${kind} ${name}`,
    kind,
    name,
    description
  });
  const asWritten = (kind) => componentsOf(pkg, kind).map((it) => ({ ...listed2(it), attempt: () => textResult(it.text) }));
  const commands = servedOf(pkg, "command").map(
    (it) => ({
      ...listed2(it),
      form: formOf([{ name: "arguments", description: hintOf(it) }]),
      attempt: (input) => textResult(commandText(it, pkg.root, String(input.arguments ?? "")))
    })
  );
  return [...asWritten("skill"), ...commands, ...asWritten("agent"), ...asWritten("rule")];
}
var EXAMPLE_CALL = { tool: "Bash", input: { command: "ls" } };
function hooksOf(pkg, { log }, host) {
  const agents = pkg.format === "tenon" ? hostsOf(pkg.declared) : agentHosts;
  return pkg.hooks.map((hook) => {
    const listed2 = { id: `hook ${hook.name}`, kind: "hook", name: hook.name };
    if (hook.kind !== "host" || !hook.on) {
      const text = `It runs on ${eventsOf(hook).join(", ")}, which cannot be fired from the page.`;
      return { ...listed2, attempt: () => textResult(text) };
    }
    const { on: on2 } = hook;
    const facts = Object.entries({ ...HOOK_FACTS[on2], ..."tool" in HOOK_FACTS[on2] && EXAMPLE_CALL });
    const fields = facts.map(([name, value = ""]) => [name, { type: typeof value, default: value }]);
    return {
      ...listed2,
      description: `Fires ${on2} in tenon's own host, for every hook of this workspace that listens to it. No tool is called.`,
      form: { type: "object", properties: Object.fromEntries(fields) },
      async attempt(event, caller) {
        const mask = secretsMask(host, log, { lookalikes: false });
        const said = mask(await host.turns.fire(on2, event, { ...caller, canAsk: true }));
        const { ask, ...params } = said.params;
        const own = ask && said.action === "continue" ? { action: "deny_tool", reason: ask } : {};
        const answers2 = agents.map((agent) => hostAnswerOf(agent, { hook, on: on2, event: mask(event), said }));
        return { content: [], structuredContent: { ...said, ...own, params }, answers: answers2 };
      }
    };
  });
}
function formOf(fields) {
  return {
    type: "object",
    properties: Object.fromEntries(
      fields.map((it) => [it.name, { type: "string", description: it.description, default: it.default }])
    ),
    required: fields.filter(({ required }) => required).map(({ name }) => name)
  };
}
function blockOf(resource) {
  if ("text" in resource) return { type: "text", text: resource.text };
  const { blob: data, mimeType = "" } = resource;
  return mimeType.startsWith("image/") ? { type: "image", data, mimeType } : { type: "resource", resource };
}
function textResult(text) {
  return { content: [{ type: "text", text }] };
}

// packages/host/src/console/extension-routes.ts
var ATTEMPT_MS = 3e4;
function wholeExtensionRoutes(app, host) {
  async function started(c) {
    const instance = host.instanceNamed(nameIn(c), { ...c.var.scope, looksOnly: false });
    void instance.wake();
    await host.core.started([instance], host.core.config.plugins.startupWaitMs);
    return instance;
  }
  on(app, "GET /api/extensions/:name/hosts", (c) => {
    const { pkg, source } = host.core.registry.require(nameIn(c), c.var.scope.workspace);
    return hostTableOf(pkg, source.kind === "dev" ? source.status().origin_path : void 0);
  });
  on(app, "GET /api/extensions/:name/parts", async (c) => {
    const parts = await triablePartsOf(await started(c), host);
    return { parts: parts.map(({ attempt: _, ...part }) => part) };
  });
  on(app, "POST /api/extensions/:name/parts/try", async (c) => {
    const body = await bodyOf(c);
    const [id, input, instance] = [requiredStringIn(body, "id"), inputIn(body), await started(c)];
    const part = (await triablePartsOf(instance, host)).find((each) => each.id === id);
    if (!part) throw new TenonError("part_not_found", "This part no longer exists.", { fix: "Choose another." });
    const signal = AbortSignal.any([c.req.raw.signal, AbortSignal.timeout(ATTEMPT_MS)]);
    const { answers: answers2, ...result } = await outcomeOf(part, input, { ...c.var.scope, signal });
    return { result: secretsMask(host, instance.log, { lookalikes: false })(result), answers: answers2 };
  });
}

// packages/host/src/console/activity.ts
var BATCH_MS = 30;
function consoleRoutes(app, host) {
  const links = /* @__PURE__ */ new Map();
  callRoutes(app, host);
  wholeExtensionRoutes(app, host);
  on(
    app,
    "GET /api/events",
    (c) => eventStream((send, closed) => followActivity(host, { ...c.var.scope, looksOnly: false }, send, closed))
  );
  on(app, "POST /api/console", async (c) => {
    const { workspace, variables } = c.var.scope;
    const resume = optionalStringIn(await bodyOf(c), "resume");
    const extensions = host.core.registry.inWorkspace(workspace);
    const isCommon = ([name, value]) => BASIC_VARIABLES.includes(name) || extensions.some(({ activation }) => activation[name] === value);
    const key = JSON.stringify([workspace, Object.entries(variables).filter((entry) => !isCommon(entry))]);
    const { openPort } = await import("./port-Z57OHSAO.js");
    const client = { workspace, variables: c.req.header(VARIABLES_HEADER) };
    const link = links.get(resume ?? key) ?? openPort({ ...client, resume, api: app, core: host.core });
    for (const name of [key, resume ?? key].filter((it) => !links.has(it))) {
      links.set(name, link);
      link.catch(() => links.delete(name));
    }
    return { url: await link };
  });
}
function followActivity(host, scope, send, closed) {
  const { core, tools } = host;
  const { workspace } = scope;
  const sent = /* @__PURE__ */ new Map([["running", JSON.stringify({ running: [] })]]);
  const stopping = new AbortController();
  let logs = [];
  let calls = tools.recent(workspace);
  let visible = [];
  let changed = true;
  let timer;
  function sendIfDifferent(name, data) {
    const text = JSON.stringify(data);
    if (sent.get(name) !== text) send(name, data);
    sent.set(name, text);
  }
  function sendLists() {
    const known = visible;
    for (const instance of core.registry.visible(scope)) void instance.wake();
    visible = core.registry.inWorkspace(workspace);
    const earlier = visible.filter((extension) => !known.includes(extension)).flatMap(linesInRing);
    logs = logs.concat(earlier.sort((a, b) => Date.parse(a.timestamp) - Date.parse(b.timestamp)));
    sendIfDifferent("tools", { tools: tools.list(scope) });
    const unbuilt = host.links.unbuilt(workspace);
    sendIfDifferent("extensions", {
      workspace,
      extensions: host.statuses(scope),
      ...unbuilt.length > 0 && { unbuilt }
    });
  }
  function flush(isFirst = false) {
    clearTimeout(timer);
    if (changed) sendLists();
    if (isFirst || logs.length > 0) send("logs", { logs: logs.slice(-ACTIVITY_LOG_LINES) });
    if (isFirst || calls.length > 0) send("calls", { calls: calls.slice(-ACTIVITY_CALLS) });
    sendIfDifferent("running", { running: tools.calls.running(workspace).map((call) => runningCallOf(call, host)) });
    [changed, logs, calls, timer] = [false, [], [], void 0];
  }
  function flushSoon() {
    timer ??= setTimeout(flush, BATCH_MS);
  }
  function onChange() {
    changed = true;
    flushSoon();
  }
  flush(true);
  return untilClosed(
    AbortSignal.any([closed, stopping.signal]),
    core.on("changed", onChange),
    core.on("unbuilt", onChange),
    core.on("calling", flushSoon),
    // The last that the page hears is how things stood, and not that every extension has gone.
    core.on("closing", () => {
      changed = false;
      flush();
      stopping.abort();
    }),
    core.on("log", (extension, entry) => {
      if (visible.includes(extension)) logs.push(lineOf(extension, entry));
      flushSoon();
    }),
    core.on("call", (call) => {
      if (call.origin.workspace_id === workspace) calls.push(call.record());
      flushSoon();
    }),
    core.registry.hold(() => scope),
    () => clearTimeout(timer)
  );
}
function linesInRing(extension) {
  const newest = extension.log.ring.after(0).slice(-ACTIVITY_LOG_LINES);
  return newest.map((entry) => lineOf(extension, entry));
}
function lineOf({ name }, { stream_epoch: _, ...entry }) {
  return { extension: name, ...entry };
}

// packages/host/src/routes/extensions.ts
init_always_loaded();
var STATUS_WAIT_MS = 5e3;
function extensionRoutes(app, host) {
  const { core } = host;
  const instanceIn = (c) => host.instanceNamed(nameIn(c), c.var.scope);
  const settle = (instances) => core.started(
    instances.filter(({ extension }) => !extension.source.unattended),
    STATUS_WAIT_MS
  );
  on(app, "GET /api/extensions", async ({ var: { scope } }) => {
    await settle(core.registry.visible(scope));
    return { extensions: host.statuses(scope) };
  });
  for (const route of ["GET /api/extensions/:name", "GET /api/extensions/:name/status"]) {
    on(app, route, async (c) => {
      const instance = instanceIn(c);
      await settle([instance]);
      return { extension: host.status(instance, c.var.scope) };
    });
  }
  on(app, "POST /api/extensions/:name/enable", async (c) => {
    const { extension } = instanceIn(c);
    core.registry.poolOf(extension).lend(c.var.scope);
    await host.setEnabled(extension, true);
    const instance = core.registry.poolOf(extension).instanceFor(c.var.scope);
    await instance.wake();
    return { extension: host.status(instance, c.var.scope), automation_started: [] };
  });
  on(app, "POST /api/extensions/:name/disable", async (c) => {
    const instance = instanceIn(c);
    await host.setEnabled(instance.extension, false);
    return { extension: host.status(instance, c.var.scope) };
  });
  on(
    app,
    "DELETE /api/extensions/:name",
    (c) => host.remove(instanceIn(c).extension, c.req.query("delete_data") === "true")
  );
  on(app, "GET /api/extensions/:name/logs", (c) => {
    const { extension } = instanceIn(c);
    const { ring } = extension.log;
    const after = Number(c.req.header("last-event-id") ?? c.req.query("after") ?? 0);
    if (!Number.isSafeInteger(after) || after < 0) throw invalidRequest('"after" must be a whole number.');
    const epoch = c.req.query("stream_epoch") || ring.epoch;
    const snapshot = { logs: ring.after(after, epoch), stream_epoch: ring.epoch };
    if (!["true", "1", ""].includes(c.req.query("follow") ?? "false")) return snapshot;
    return eventStream(async (send, closed) => {
      if (epoch !== ring.epoch) send("extension_log_reset", snapshot);
      else for (const entry of snapshot.logs) send("extension_log", entry, entry.sequence);
      const removed = new AbortController();
      await untilClosed(
        AbortSignal.any([closed, removed.signal]),
        core.on("log", (from, entry) => from === extension && send("extension_log", entry, entry.sequence)),
        core.on("removed", (from) => from === extension && removed.abort())
      );
    });
  });
}

// packages/host/src/routes/hooks.ts
init_always_loaded();
init_json();
function hookRoutes(app, host) {
  const { core, hooks, turns } = host;
  on(app, "GET /api/hooks", async ({ var: { scope } }) => {
    const instances = core.registry.visible(scope);
    await core.started(
      instances.filter(({ deployment }) => deployment?.hooks.length),
      core.config.plugins.startupWaitMs
    );
    const inert = instances.flatMap(
      ({ name, extension, deployment }) => (deployment?.pkg.hooks ?? []).flatMap((hook) => {
        const reason = deployment && hooks.whyInert(hook, deployment.pkg, extension);
        return reason ? [{ name: `${name}:${hook.name}`, reason }] : [];
      })
    );
    const unloaded = instances.flatMap(
      ({ name, extension: { enabled, loadFailure }, deployment }) => enabled && loadFailure && !deployment ? { name: `${name}:*`, reason: loadFailure.message } : []
    );
    return { hooks: hooks.list(scope).map(listed), not_run: [...inert, ...unloaded] };
  });
  on(app, "POST /api/hooks/:name/relay", async (c) => {
    const { scope } = c.var;
    const [agent, raw] = [
      pluginHost(scope.connected?.host ?? ""),
      jsonIn(requiredStringIn(await bodyOf(c), "payload"))
    ];
    const point = HOOK_NAMES.find((known) => known === nameIn(c));
    if (!agent || !point || !isFields(raw))
      throw invalidRequest("It takes a portable hook, a ?host that can be connected, and a JSON object as text.");
    return { outcome: await fireRelayed(host, agent, point, raw, { ...scope, signal: c.req.raw.signal }) };
  });
  on(app, "POST /api/connections/:name/refresh", (c) => {
    const connection = findConnection(core.home, nameIn(c), c.var.scope.workspace);
    if (connection) return refreshConnection(host, connection);
    throw invalidRequest(`${nameIn(c)} is not connected to this workspace.`, "Run `tenon connect <host>` there.");
  });
  on(app, "POST /api/hooks/:name/fire", async (c) => {
    const body = await bodyOf(c);
    const input = body.input ?? {};
    if (!isFields(input)) throw invalidRequest('"input" must be a JSON object.');
    const [agent, sessionId] = [optionalStringIn(body, "agent"), optionalStringIn(body, "session_id")];
    const moment = { ...c.var.scope, agent, sessionId, signal: c.req.raw.signal };
    const name = nameIn(c);
    const portable = HOOK_NAMES.find((known) => known === name);
    if (portable) return turns.fire(portable, input, moment);
    if (!Object.hasOwn(STAGES, name)) return { hooks: await turns.emit(name, input, moment) };
    const { isWhole, example } = STAGES[name];
    if (isWhole(input)) return turns.intercept(name, input, moment);
    throw invalidRequest(`The input lacks what ${name} needs.`, `Write it like ${JSON.stringify(example)}.`);
  });
}
function listed(hook) {
  const { label, declared, codec } = hook;
  const intercept = codec.points.flatMap(
    (point) => stageAt(point === "promptSubmit" || point === "sessionStart" ? "beforeModel" : point) ?? []
  );
  const observe = "observe" in declared ? declared.observe : codec.points.includes("stop") ? ["agent.turn.end"] : [];
  return { name: label, kind: declared.kind, events: eventsOf(declared), intercept, observe, problem: problemOf(hook) };
}

// packages/host/src/routes/logins.ts
init_always_loaded();
init_error();
function loginRoutes(app, host) {
  const { core } = host;
  on(app, "GET /api/extensions/:name/logins", async (c) => {
    const instance = host.instanceNamed(nameIn(c), c.var.scope);
    await core.started([instance]);
    const { pkg, loginsDir } = instance.extension;
    const servers = (pkg?.servers ?? []).flatMap((server) => {
      if (server.transport === "stdio") return [];
      const state = instance.deployment?.serverNamed(server.name)?.state;
      const url = instance.log.redactSecretsIn(instance.deployment?.addresses.get(server.name) ?? server.url);
      return { name: server.name, url, connected: state === "running", wants_login: state === "locked" };
    });
    return { dir: loginsDir, live: instance.deployment !== void 0, servers };
  });
  on(app, "POST /api/extensions/:name/reconnect", async (c) => {
    const instance = host.instanceNamed(nameIn(c), c.var.scope);
    const server = optionalStringIn(await bodyOf(c), "server");
    const { extension } = instance;
    if (server !== void 0 && !extension.pkg?.servers.some(({ name }) => name === server)) {
      throw new TenonError("server_not_found", `${extension.name} has no server "${server}".`);
    }
    const supervisors = core.registry.poolOf(extension).all.flatMap(({ deployment }) => deployment?.supervisors ?? []).filter((it) => it.isRemote && (server ?? it.server.name) === it.server.name);
    await Promise.all(supervisors.map((supervisor) => supervisor.reconnect()));
    await instance.wake();
    return { extension: host.status(instance, c.var.scope) };
  });
}

// packages/host/src/routes/secrets.ts
init_always_loaded();
init_error();
init_json();
init_variables();
function secretRoutes(app, { core: { registry, home } }) {
  const holdersIn = (c) => ({
    extension: registry.find(nameIn(c), c.var.scope.workspace),
    shared: sharedSecrets(home, nameIn(c))
  });
  on(app, "GET /api/extensions/:name/secrets", (c) => describe(holdersIn(c), c.var.scope));
  on(app, "PUT /api/extensions/:name/secrets", async (c) => {
    const { extension, shared } = holdersIn(c);
    const body = await bodyOf(c);
    const values = valuesIn(body.bindings, extension);
    if (body.private) registry.require(nameIn(c), c.var.scope.workspace);
    else shared.set(values, extension === void 0);
    extension?.secrets.set(values);
    if (extension) await registry.poolOf(extension).restart(c.var.scope);
    return describe({ extension, shared }, c.var.scope);
  });
  on(app, "DELETE /api/extensions/:name/secrets/:key", async (c) => {
    const { extension, shared } = holdersIn(c);
    const key = c.req.param("key") ?? "";
    const wasShared = shared.unset(key) && extension?.source.unattended;
    if (extension && (extension.secrets.unset(key) || wasShared)) await registry.poolOf(extension).restart(c.var.scope);
    return null;
  });
}
function takes(extension, name) {
  return !extension?.pkg || [...extension.wanted(), ...NETWORK_VARIABLES].includes(name);
}
function valuesIn(bindings, extension) {
  if (!Array.isArray(bindings) || !bindings.every(isFields))
    throw invalidRequest('"bindings" must be a list of objects.');
  const declared = Object.keys(extension?.pkg?.settings ?? {});
  const entries = bindings.map((binding) => {
    const name = requiredStringIn(binding, "env_name");
    const value = requiredStringIn(binding, "value");
    if (!/^[A-Za-z_]\w*$/.test(name))
      throw invalidRequest(`"${name}" is not a variable's name.`, "Use letters, digits and _.");
    if (value.includes("\0")) throw invalidRequest(`The value of ${name} holds a NUL character.`, "Give it as text.");
    const setting = extension?.pkg?.settings[name];
    if (setting && typedValue(setting, value) === void 0) throw invalidRequest(badValueText(name, setting, value));
    if (takes(extension, name)) return [name, value];
    throw new TenonError("unknown_setting", `${extension?.name} has no setting ${name}.`, {
      fix: declared.length > 0 ? `Its settings are ${declared.join(", ")}.` : "Declare it under `settings` first."
    });
  });
  return Object.fromEntries(entries);
}
function describe({ extension, shared }, { variables }) {
  const sources = extension?.sourcesOf({ variables, activation: extension.activation });
  const declared = Object.keys(extension?.pkg?.settings ?? {}).sort();
  const bound = Object.keys((extension?.secrets ?? shared).values()).sort();
  return {
    settings: sources ? listSettings(extension?.pkg?.settings ?? {}, sources) : [],
    declared_env: declared,
    bound_env_keys: bound,
    bindings: bound.map((name) => ({ env_name: name, stale: !takes(extension, name) })),
    shared_env_keys: Object.keys(shared.values()).sort(),
    shared_path: shared.path,
    hosted: extension !== void 0
  };
}

// packages/host/src/routes/sources.ts
init_always_loaded();
init_error();
init_json();
var START_WAIT_MS = 1e4;
function linkRoutes(app, host) {
  const { core, links } = host;
  const linked = (instance, scope) => {
    const alive = core.registry.poolOf(instance.extension).all.flatMap((each) => each.alive);
    return {
      extension: host.status(instance, scope),
      busy: alive.flatMap(({ isBusy, release }) => isBusy && release.hash || []),
      lent: Object.entries(instance.extension.activation).flatMap(
        ([name, value]) => scope.variables[name] === value ? name : []
      )
    };
  };
  on(app, "POST /api/extensions/dev", async (c) => {
    const body = await bodyOf(c);
    const port = body.inspect_port;
    if (port !== void 0 && !(typeof port === "number" && Number.isInteger(port) && port >= 0 && port <= 65535))
      throw invalidRequest(`"inspect_port" must be a port's number, or 0 for any.`);
    return linked(
      await links.link(
        inWorkspace(c),
        requiredStringIn(body, "origin_path"),
        requiredStringIn(body, "generation_hash"),
        port
      ),
      c.var.scope
    );
  });
  on(app, "POST /api/extensions/:name/reload", async (c) => {
    const hash = requiredStringIn(await bodyOf(c), "generation_hash");
    return linked(await links.reload(inWorkspace(c), nameIn(c), hash), c.var.scope);
  });
  on(app, "POST /api/extensions/dev/failure", async (c) => {
    const { failure, ...body } = await bodyOf(c);
    if (!isFields(failure)) throw invalidRequest('The body needs "failure".');
    const checked = {
      ...failure,
      code: requiredStringIn(failure, "code"),
      message: requiredStringIn(failure, "message")
    };
    links.reportBuildFailure(inWorkspace(c).workspace, requiredStringIn(body, "origin_path"), checked);
    return null;
  });
  on(app, "GET /api/extensions/dev/watch", (c) => {
    const watch = links.watch(
      inWorkspace(c),
      requiredStringIn(c.req.query(), "origin_path"),
      c.req.query("lent")?.split(",") ?? []
    );
    return eventStream((send, closed) => {
      const stopLog = core.on(
        "log",
        (from, entry) => watch.covers(from) && send("extension_log", entry, entry.sequence)
      );
      return untilClosed(closed, stopLog, watch.stop);
    });
  });
}
function approvalRoutes(app, host) {
  const { core, installs, plugins } = host;
  function reviewedIn(c) {
    const seen = core.registry.require(nameIn(c), c.var.scope.workspace);
    return !seen.source.approve && installs.find(seen.name)?.extension || seen;
  }
  function installIn(c) {
    const install = installs.find(nameIn(c));
    if (install) return install;
    const { name, source, loadFailure } = reviewedIn(c);
    if (source.kind === "install" && loadFailure) throw fromFailure(loadFailure);
    throw new TenonError(
      "not_installed",
      `${name} is ${source.kind === "dev" ? "a dev link" : "a discovered plugin"}, not an install.`,
      {
        fix: "It follows its own folder. `tenon install <source>` makes an install."
      }
    );
  }
  async function inspected(extension, scope) {
    const instance = core.registry.poolOf(extension).instanceFor(scope);
    void instance.wake();
    await core.started([instance], START_WAIT_MS);
    return { extension: host.inspect(instance, scope) };
  }
  on(app, "GET /api/installs", () => ({ installs: installs.all().map(({ record }) => record) }));
  on(app, "GET /api/installs/:name", (c) => ({ installs: [installIn(c).record] }));
  on(app, "GET /api/extensions/:name/inspect", (c) => inspected(reviewedIn(c), c.var.scope));
  on(app, "POST /api/installs", async (c) => {
    const { scope } = c.var;
    const { provenance, check, ...body } = await bodyOf(c);
    if (!isFields(provenance) || !isFields(provenance.source)) throw invalidRequest('The body needs "provenance".');
    const staged = installs.read(requiredStringIn(body, "staged"), provenance);
    if (!check) return inspected((await installs.receive(staged)).extension, scope);
    const existing = installs.find(staged.pkg.name);
    if (!existing) throw invalidRequest(`${staged.pkg.name} is not installed, so there is nothing to compare it with.`);
    const instance = core.registry.poolOf(existing.extension).instanceFor(scope);
    return { extension: host.inspect(instance, scope, existing.candidate(staged.release)) };
  });
  on(app, "POST /api/extensions/:name/approve", async (c) => {
    const hash = requiredStringIn(await bodyOf(c), "generation_hash");
    await (reviewedIn(c).source.approve ?? installIn(c).extension.source.approve)?.(hash, c.var.scope);
    const approved = reviewedIn(c);
    core.registry.poolOf(approved).lend(c.var.scope);
    return inspected(approved, c.var.scope);
  });
  on(app, "POST /api/extensions/:name/rollback", async (c) => {
    const install = installIn(c);
    await install.rollBack(c.var.scope);
    return inspected(install.extension, c.var.scope);
  });
  on(app, "POST /api/plugins/reload", async (c) => {
    const { scope } = c.var;
    const name = optionalStringIn(await bodyOf(c), "name");
    await plugins.reload(
      scope.workspace,
      name === void 0 ? void 0 : core.registry.require(name, scope.workspace)
    );
    const reloaded = host.enter(scope).filter((it) => it.extension.source.kind === "plugin" && it.name === (name ?? it.name));
    await core.started(reloaded, core.config.plugins.startupWaitMs);
    return { extensions: reloaded.map((instance) => host.status(instance, scope)) };
  });
}
function inWorkspace({ var: { scope } }) {
  if (scope.workspace !== void 0) return { ...scope, workspace: scope.workspace };
  throw invalidRequest("This needs a workspace.", "Leave out --global, or add ?workspace=<folder> to the route.");
}

// packages/host/src/routes/app.ts
var statusByCode = {
  invalid_request: 400,
  tool_invalid_input: 400,
  tool_denied: 403,
  superseded: 409,
  request_too_large: 413,
  internal_error: 500,
  file_error: 500,
  tool_backend_failed: 502,
  tool_unavailable: 503,
  daemon_stopping: 503,
  tool_timed_out: 504
};
function createApp() {
  const app = new Hono();
  app.onError((error, c) => {
    const failure = toFailure(error);
    if (failure.code === "internal_error") console.error(error);
    return c.json({ error: failure }, statusByCode[failure.code] ?? (failure.code.endsWith("not_found") ? 404 : 422));
  });
  app.notFound((c) => {
    const known = app.routes.filter(({ method }) => method !== "ALL").map(({ method, path }) => `${method} ${path}`);
    const message = `There is no route ${c.req.method} ${c.req.path}.`;
    throw new TenonError("route_not_found", message, { fix: `The routes are ${[...new Set(known)].join(", ")}.` });
  });
  return app;
}
function addHostRoutes(app, host) {
  app.use((c, next) => {
    const dir = c.req.query("workspace");
    const scope = host.core.scopeOf(
      dir ? host.workspaceAt(dir) : void 0,
      variablesOfHeader(c.req.header(VARIABLES_HEADER))
    );
    const agentHost = c.req.query("host");
    if (agentHost) scope.connected = connectedAgent(host.core, agentHost, scope.workspace);
    c.set("scope", { ...scope, agent: c.req.query("agent"), looksOnly: c.req.method === "GET" });
    host.enter({ ...scope, looksOnly: true });
    return next();
  });
  const groups = [
    compozyRoutes,
    linkRoutes,
    approvalRoutes,
    extensionRoutes,
    secretRoutes,
    loginRoutes,
    toolRoutes,
    hookRoutes,
    consoleRoutes
  ];
  for (const add of groups) add(app, host);
}

// packages/host/src/daemon/claim.ts
init_always_loaded();
init_error();
import { once } from "node:events";
import { chmodSync, linkSync, lstatSync, rmSync as rmSync2, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
var ABANDONED_MS = 2e3;
async function claimSocket(server, path) {
  if (process.platform === "win32") return claimPipe(server, path);
  const own = `${path}.${process.pid}`;
  rmSync2(own, { force: true });
  await once(server.listen(own), "listening");
  chmodSync(own, 384);
  try {
    while (!succeedsUnlessTaken(() => linkSync(own, path))) {
      const found = identityOf(path);
      if (await answers(path)) return void 0;
      if (found) await removeStale(path, found);
    }
    const { ino } = lstatSync(own);
    const isHeld = () => lstatSync(path, { throwIfNoEntry: false })?.ino === ino;
    return { isHeld, release: () => isHeld() && rmSync2(path, { force: true }) };
  } finally {
    rmSync2(own, { force: true });
  }
}
async function removeStale(path, identity) {
  const marker = `${path}.stale-${identity}`;
  if (succeedsUnlessTaken(() => writeFileSync(marker, "", { flag: "wx" }))) {
    if (identityOf(path) === identity) rmSync2(path, { force: true });
    rmSync2(marker, { force: true });
    return;
  }
  const madeAt = lstatSync(marker, { throwIfNoEntry: false })?.mtimeMs;
  if (madeAt !== void 0 && Date.now() - madeAt > ABANDONED_MS) rmSync2(marker, { force: true });
  await sleep(20);
}
function identityOf(path) {
  const stats = lstatSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino}-${stats.ctimeNs}`;
}
function succeedsUnlessTaken(create) {
  try {
    create();
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}
function answers(path) {
  return new Promise((resolve) => {
    const socket = connect(path, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on("error", (error) => resolve(codeOf(error) === "EAGAIN"));
  });
}
async function claimPipe(server, path) {
  try {
    await once(server.listen(path), "listening");
    return { isHeld: () => true, release: () => {
    } };
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") return void 0;
    throw error;
  }
}

// packages/host/src/daemon/gateway.ts
init_always_loaded();
init_limits();

// packages/host/src/catalog/notices.ts
init_always_loaded();
var Notices = class {
  #offers;
  #notify;
  /** By the address that the client knows. */
  #subscriptions = /* @__PURE__ */ new Map();
  #followed = [];
  /** The skills and commands as they were listed. Undefined until the first look. */
  #prose;
  constructor(offers, notify) {
    this.#offers = offers;
    this.#notify = notify;
  }
  /** Call it whenever the extensions may have changed. */
  look() {
    const providers = this.#offers.providers();
    const skills = this.#offers.skills().map(({ name, description }) => [name, description]);
    const prose2 = JSON.stringify([skills, this.#offers.commands().map(({ listed: listed2 }) => listed2)]);
    const isFollowed = ({ offers }) => this.#followed.some(({ provider }) => provider.offers === offers);
    if (prose2 === this.#prose && providers.length === this.#followed.length && providers.every(isFollowed)) return;
    if (this.#prose !== void 0) for (const list of ["prompts", "resources"]) this.#notify(list);
    this.#prose = prose2;
    this.#follow(providers);
    for (const [uri, { at }] of this.#subscriptions) {
      if (providers.some(({ offers }) => offers === at?.provider.offers)) continue;
      void this.#attach(uri).then((isThere) => isThere && this.#notify({ uri }));
    }
  }
  /** Makes these the addresses whose changes the client hears of. */
  async subscribe(addresses) {
    for (const [address, { ending }] of this.#subscriptions) {
      if (!addresses.includes(address) && this.#subscriptions.delete(address)) ending.abort();
    }
    await Promise.all(addresses.map((address) => this.#subscriptions.has(address) || this.#attach(address)));
  }
  close() {
    this.#follow([]);
    void this.subscribe([]);
  }
  #follow(providers) {
    for (const { stop } of this.#followed) stop();
    this.#followed = providers.map((provider) => ({
      provider,
      stop: provider.offers.changes.listen((change) => {
        for (const notice of typeof change === "string" ? [change] : this.#subscribedTo(provider, change.uri))
          this.#notify(notice);
      })
    }));
  }
  #subscribedTo({ offers }, own) {
    return [...this.#subscriptions].flatMap(
      ([uri, { at }]) => at?.provider.offers === offers && at.uri === own ? [{ uri }] : []
    );
  }
  async #attach(address) {
    this.#subscriptions.get(address)?.ending.abort();
    const subscription = { ending: new AbortController() };
    this.#subscriptions.set(address, subscription);
    subscription.at = await this.#offers.locate(address).catch(() => void 0);
    await subscription.at?.provider.offers.subscribe(subscription.at.uri, subscription.ending.signal).catch(() => {
    });
    return subscription.at !== void 0;
  }
};

// packages/host/src/daemon/gateway.ts
function acceptGateway(host, tasks, request2, socket, head, stopping) {
  const client = stopping.aborted ? void 0 : clientOf(request2);
  if (!client) {
    socket.destroy();
    return;
  }
  const { core, tools } = host;
  const { workspace, agent } = client;
  let { variables } = client;
  const lookAtAgent = () => client.host === void 0 ? void 0 : connectedAgent(core, client.host, workspace);
  let connected2 = lookAtAgent();
  const scope = () => ({ ...core.scopeOf(workspace, variables), agent, connected: connected2 });
  const offers = new ClientView(core, tools, scope);
  const notices = new Notices(offers, (change) => peer.notify("notice", { change }));
  const handlers = {
    async list(params) {
      if (params.variables) variables = variablesIn(params.variables);
      connected2 = lookAtAgent();
      const instances = host.enter(scope());
      if (params.wait === true) await core.started(instances, core.config.plugins.startupWaitMs);
      const listed2 = await offers.tools();
      refuseIfStopping();
      notices.look();
      return {
        tools: listed2,
        skills: tools.skills(scope()).map(({ text: _, ...skill }) => skill),
        generations: instances.flatMap(({ deployment }) => deployment?.release.hash ?? []),
        wanted: instances.flatMap(({ extension }) => extension.wanted())
      };
    },
    call: ({ id, input }, caller) => offers.call(String(id), fieldsIn(input) ?? {}, caller).catch(asToolError),
    startTask: ({ id, input, answers: answers2 }) => tasks.start(id, scope(), answers2, (caller) => offers.call(id, input, caller)).catch(asToolError),
    task: ({ method, params }) => tasks.serve(method, params, scope()),
    skill: async ({ name }, caller) => ({ text: tools.skills(caller).find((skill) => skill.name === name)?.text }),
    async instructions() {
      const instances = host.enter(scope());
      const speaking = instances.filter(({ extension: { pkg } }) => !pkg || instructionsOf(pkg).length > 0);
      await core.started(speaking, core.config.plugins.startupWaitMs);
      return { text: offers.instructions() };
    },
    async offers({ catalogue }) {
      host.enter(scope());
      const items = await offers.list(catalogue);
      notices.look();
      return { items };
    },
    prompt: ({ name, args }, caller) => offers.prompt(name, args, caller),
    read: async ({ uri }, caller) => ({ contents: await offers.read(uri, caller) }),
    complete: async (params, caller) => ({ values: await offers.complete(params, caller) }),
    async subscribe({ uris }) {
      await notices.subscribe(textsIn(uris));
      notices.look();
      return {};
    }
  };
  socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: tenon\r\n\r\n");
  socket.unshift(head);
  const { peer, ended } = streamPeer(socket, socket, {
    limit: MCP_MESSAGE_BYTES,
    onRequest(method, params, incoming) {
      refuseIfStopping();
      if (!Object.hasOwn(handlers, method)) throw methodNotFound(method);
      return handlers[method](params, callerOf(params, incoming));
    }
  });
  function refuseIfStopping() {
    if (stopping.aborted) throw new RpcError(STOPPING, "The daemon is stopping");
  }
  function callerOf({ asks }, { id: call, signal }) {
    const caller = {
      ...scope(),
      signal,
      client: "mcp",
      onProgress: (step) => peer.notify("progress", { call, step })
    };
    if (asks)
      caller.onElicit = (params, signal2) => peer.request("elicit", { call, params }, { signal: signal2 });
    return caller;
  }
  const letGo = core.registry.hold(scope);
  const stopListening = core.on("changed", ({ source }) => {
    if (!stopping.aborted && (source.workspace ?? workspace) === workspace) peer.notify("changed");
  });
  void ended.then(() => {
    for (const stop of [stopListening, letGo]) stop();
    notices.close();
    peer.close();
    socket.destroy();
  });
  host.enter(scope());
}
function clientOf({
  url = "",
  headers
}) {
  try {
    const { pathname, searchParams } = new URL(url, "http://daemon");
    const dir = searchParams.get("workspace");
    if (pathname !== GATEWAY_ROUTE) return void 0;
    const variables = variablesOfHeader(headers[VARIABLES_HEADER]?.toString());
    const [agent, host] = ["agent", "host"].map((name) => searchParams.get(name) ?? void 0);
    return { workspace: dir ? workspaceAt(dir) : void 0, agent, host, variables };
  } catch {
    return void 0;
  }
}

// packages/host/src/daemon/routes.ts
init_always_loaded();
init_generation();
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
function daemonRoutes(app, host, { stop, refreshConfig, refreshConnections }) {
  const { core } = host;
  const edition = ownEdition();
  on(app, "GET /api/daemon", () => ({
    running: true,
    pid: process.pid,
    version: TENON_VERSION,
    socket: socketPath(core.home),
    uptime_seconds: Math.floor(process.uptime()),
    instances: core.registry.all().flatMap((it) => core.registry.poolOf(it).all).filter(({ deployment }) => deployment).length,
    memory_bytes: process.memoryUsage.rss(),
    heap_bytes: liveHeapBytes()
  }));
  on(app, "POST /api/daemon/stop", () => {
    setImmediate(stop);
    return { pid: process.pid };
  });
  on(app, "POST /api/connections/refresh", () => {
    refreshConnections();
    return null;
  });
  on(app, "POST /api/daemon/hello", async (c) => {
    const body = await bodyOf(c);
    const version = optionalStringIn(body, "version");
    const file = optionalStringIn(body, "file");
    if (version && edition && isNewer({ version, installed_ms: Number(body.installed_ms), file }, edition)) {
      setImmediate(stop);
      throw daemonStopping();
    }
    await refreshConfig();
    const workspace = workspaceIn(body, host);
    core.offer(void 0, variablesIn(body.variables));
    const extensions = host.look(workspace);
    const wantedBy = (isGlobal) => extensions.filter(({ source }) => !source.workspace === isGlobal).flatMap((extension) => extension.wanted());
    const wanted = { global: wantedBy(true), workspace: wantedBy(false) };
    return { workspace, wanted, watch_interval_ms: core.config.timings.watchIntervalMs };
  });
  on(app, "POST /api/daemon/environment", async (c) => {
    const body = await bodyOf(c);
    const workspace = workspaceIn(body, host);
    core.offer(void 0, variablesIn(body.global));
    if (workspace) core.offer(workspace, variablesIn(body.local));
    return null;
  });
}
function workspaceIn(body, host) {
  const exact = optionalStringIn(body, "workspace");
  const cwd = optionalStringIn(body, "cwd");
  if (exact) return host.workspaceAt(exact);
  return cwd && workspaceAround(cwd, (dir) => host.links.has(dir));
}
function liveHeapBytes() {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed;
}

// packages/host/src/daemon/tasks.ts
init_always_loaded();
init_error();
var GatewayTasks = class {
  #host;
  #tasks = new Tasks();
  constructor(host) {
    this.#host = host;
  }
  async start(tool, scope, answers2, call) {
    const { instance } = await this.#host.tools.require(tool, scope);
    const { run, created } = await this.#tasks.create({ dataDir: instance.extension.dataDir, tool });
    const caller = { ...scope, signal: run.signal, client: "mcp", isTask: true };
    caller.onProgress = (step) => run.progress(step);
    if (answers2) {
      caller.onElicit = ({ _meta, ...params }) => run.ask("elicitation/create", params);
    }
    void run.done.then(this.#host.core.hold());
    run.follow(call(caller).catch(unlessCutOff));
    return created;
  }
  serve(method, params, scope) {
    const extensions = this.#host.core.registry.visible(scope).map(({ extension }) => extension);
    const dataDirs = extensions.filter((it) => it.allows(scope.agent)).map(({ dataDir }) => dataDir);
    return this.#tasks.serve(method, params, dataDirs);
  }
  close() {
    return this.#tasks.abandon("tenon's daemon stopped before the task had finished.");
  }
};
function unlessCutOff(error) {
  if (codeOf(error) === "tool_backend_failed") throw error;
  return asToolError(error);
}

// packages/host/src/daemon/daemon.ts
var CHECK_INTERVAL_MS = 1e3;
var HEADER_BYTES = 4 * 1024 * 1024;
async function runDaemon(home, onListening) {
  const server = createServer({ requestTimeout: 0, maxHeaderSize: HEADER_BYTES });
  const claim = await claimSocket(server, socketPath(home));
  if (!claim) return;
  try {
    const refreshConfig = watchConfig(home);
    const host = new Host(home, readConfig(home), process.env);
    const tasks = new GatewayTasks(host);
    const stopping = new AbortController();
    const stop = () => stopping.abort();
    const app = createApp();
    const connections = keepConnections(host);
    app.use(async (_, next) => {
      if (stopping.signal.aborted) throw daemonStopping();
      await next();
      connections.settle();
    });
    daemonRoutes(app, host, { stop, refreshConfig: () => refreshConfig(host), refreshConnections: connections.look });
    addHostRoutes(app, host);
    server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
    server.on("upgrade", (request2, socket, head) => acceptGateway(host, tasks, request2, socket, head, stopping.signal));
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, stop);
    stopWhenUnneeded(server, host, claim, stop);
    onListening();
    await once2(stopping.signal, "abort");
    connections.stop();
    await tasks.close();
    await host.close();
  } finally {
    claim.release();
  }
}
function watchConfig(home) {
  const stamp = () => {
    const stats = statSync(homePath(home, "config"), { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.ctimeMs} ${stats?.size}`;
  };
  let applied = stamp();
  let applying = Promise.resolve();
  return (host) => {
    const current = stamp();
    if (current !== applied) {
      const config = readConfig(home);
      applied = current;
      applying = applying.catch(() => {
      }).then(() => host.reconfigure(config));
    }
    return applying;
  };
}
function stopWhenUnneeded(server, { core }, claim, stop) {
  let usedAt = Date.now();
  server.on("connection", (socket) => {
    const release = core.hold();
    socket.on("close", () => {
      usedAt = Date.now();
      release();
    });
  });
  setInterval(() => {
    if (core.holds > 0) usedAt = Date.now();
    if (!claim.isHeld() || Date.now() - usedAt >= core.config.timings.idleTimeoutMs) stop();
  }, CHECK_INTERVAL_MS);
}

// packages/host/src/daemon/main.ts
process.on("uncaughtException", (error) => console.error(error));
function report(outcome) {
  return new Promise(
    (resolve) => process.connected ? process.send?.(outcome, void 0, {}, resolve) : resolve(void 0)
  );
}
try {
  await runDaemon(homeDir(), () => void report({}));
  process.exit(0);
} catch (error) {
  await report({ error: toFailure(error) });
  process.exit(1);
}

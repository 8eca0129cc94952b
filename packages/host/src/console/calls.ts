// A call as the page sees it. No request stays open for one, since a browser allows only six.

import { TenonError } from "@tenon/contract/error";
import { type Fields, isFields } from "@tenon/contract/json";
import type { CallDetail, RunningCall } from "@tenon/contract/status";
import type { CatalogEntry } from "../catalog/catalog.ts";
import type { CallingClient } from "../catalog/dispatch.ts";
import type { Host } from "../host.ts";
import type { RecordedCall } from "../logs/calls.ts";
import type { InstanceLog } from "../logs/instance-log.ts";
import { dataRedactor, type RedactData } from "../logs/redaction.ts";
import { untilClosed } from "../routes/event-stream.ts";
import {
  bodyOf,
  invalidRequest,
  on,
  optionalStringIn,
  type RouteContext,
  type Router,
  requiredStringIn,
} from "../routes/request.ts";
import { answerIn, inputIn, questionClosed } from "../routes/tools.ts";
import { toolForView, viewPageOf } from "./views.ts";

/** The calls whose arguments were given on the page, and not taken over from another client. */
const typedOnPage = new WeakSet<RecordedCall>();

/** The request for a view stays open meanwhile. */
const READING_MS = 30_000;

/** How many of the views that were shown last can call tools. */
const SHOWN_VIEWS = 1000;

/** What a view's calls take over from the call that it shows. */
interface Viewed {
  origin: RecordedCall["origin"];
  isTyped: boolean;
}

const viewedOf = (call: RecordedCall): Viewed => ({ origin: call.origin, isTyped: typedOnPage.has(call) });

interface Wanted {
  id: string;
  input: Fields;
  agent: string | undefined;
}

export function callRoutes(app: Router, host: Host): void {
  const { tools } = host;
  /** By the call's key. A view outlasts that call's record, which its own calls may push out. */
  const shown = new Map<string, Viewed>();

  function callWith(key: string, c: RouteContext): RecordedCall {
    const call = tools.calls.find(key, c.var.scope.workspace);
    if (call) return call;
    throw new TenonError("call_not_found", "That call is no longer kept.", { fix: "Call the tool again." });
  }

  function callIn(c: RouteContext): RecordedCall {
    return callWith(c.req.param("key") ?? "", c);
  }

  function toolOf({ origin }: Pick<RecordedCall, "origin">, c: RouteContext): Promise<CatalogEntry> {
    return tools.require(origin.tool_id, { ...c.var.scope, agent: origin.agent });
  }

  function viewedWith(key: string, c: RouteContext): Viewed {
    const viewed = shown.get(key);
    return viewed && viewed.origin.workspace_id === c.var.scope.workspace ? viewed : viewedOf(callWith(key, c));
  }

  async function wantedIn(c: RouteContext): Promise<Wanted & { client: string; isTyped: boolean }> {
    const body = await bodyOf(c);
    const [repeat, viewed] = [optionalStringIn(body, "repeat"), optionalStringIn(body, "view_of")];
    if (repeat) {
      const repeated = callWith(repeat, c);
      return { ...repeatOf(repeated), client: "ui", isTyped: typedOnPage.has(repeated) };
    }
    if (!viewed) {
      const id = requiredStringIn(body, "tool_id");
      return { id, input: inputIn(body), agent: c.var.scope.agent, client: "ui", isTyped: true };
    }
    const earlier = viewedWith(viewed, c);
    const { agent } = earlier.origin;
    const id = toolForView(host, await toolOf(earlier, c), requiredStringIn(body, "name"), { ...c.var.scope, agent });
    return { id, input: inputIn(body), agent, client: "view", isTyped: earlier.isTyped };
  }

  on(app, "POST /api/calls/:key/view", async (c) => {
    const call = callIn(c);
    const signal = AbortSignal.any([c.req.raw.signal, AbortSignal.timeout(READING_MS)]);
    const { html, policy } = await viewPageOf(await toolOf(call, c), { ...c.var.scope, signal });
    shown.set(call.key, viewedOf(call));
    for (const key of [...shown.keys()].slice(0, -SHOWN_VIEWS)) shown.delete(key);
    return { html: secretsMask(host, call.log, { lookalikes: false })(html), policy };
  });

  on(app, "GET /api/calls/:key", (c): CallDetail => {
    const call = callIn(c);
    const { contents, leftOut } = call.read();
    return { ...maskFor(call, host)(contents), left_out: leftOut };
  });

  on(app, "POST /api/calls", async (c) => {
    const { id, input, agent, client, isTyped } = await wantedIn(c);
    const stop = new AbortController();
    const caller: CallingClient = {
      ...c.var.scope,
      agent,
      client,
      signal: stop.signal,
      // Both reach the page through the call's record.
      onProgress() {},
      onElicit: (_, withdrawn) =>
        untilClosed(AbortSignal.any([withdrawn, stop.signal])).then(() => ({ action: "cancel" })),
    };
    host.enter(caller);
    const call = await new Promise<RecordedCall>((begun, refused) =>
      tools.call(id, input, caller, begun).catch(refused),
    );
    call.cancel = () => stop.abort();
    if (isTyped) typedOnPage.add(call);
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

export function runningCallOf(call: RecordedCall, host: Host): RunningCall {
  const { progress, questions, cancel } = call;
  const asked = { progress, questions: questions.map(({ id, params }) => ({ id, params })) };
  const hasText = progress !== undefined || questions.length > 0;
  return { ...call.head(), ...(hasText ? maskFor(call, host)(asked) : asked), controllable: cancel !== undefined };
}

/** It is made for the same agent, so that the same allow-lists and hooks apply. */
function repeatOf(call: RecordedCall): Wanted {
  const { input } = call.read().contents;
  if (input) return { id: call.origin.tool_id, input, agent: call.origin.agent };
  throw new TenonError("call_not_found", "That call's arguments are no longer kept.", { fix: "Call the tool again." });
}

/** What only looks like a credential is masked in the calls of others: whoever runs a tool wants to read the id that it made. */
function maskFor(call: RecordedCall, host: Host): RedactData {
  return secretsMask(host, call.log, { lookalikes: !typedOnPage.has(call) });
}

/** Masks every extension's secrets, since an agent passes one tool's result to the next. `own` may have been removed. */
export function secretsMask({ core }: Host, own: InstanceLog, options: { lookalikes: boolean }): RedactData {
  const secrets = [own, ...core.registry.all().map(({ log }) => log)].flatMap((log) => log.secrets);
  return dataRedactor(secrets, options);
}

/** A choice or a default that was shown masked goes back to the tool as the tool wrote it. */
function unmasked(content: Fields, question: Fields, mask: RedactData): Fields {
  const texts = textsWithin(question.requestedSchema);
  const originals = new Map(mask(texts).map((shown, index) => [shown, texts[index]]));
  return JSON.parse(JSON.stringify(content), (_, value) => originals.get(value) ?? value);
}

function textsWithin(data: unknown): string[] {
  if (isFields(data) || Array.isArray(data)) return Object.values(data).flatMap(textsWithin);
  return typeof data === "string" ? [data] : [];
}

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
  IS_ANSWER: () => IS_ANSWER,
  Round: () => Round
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_XL4SE4DA = require("./chunk-XL4SE4DA.cjs");
var import_chunk_57G2423H = require("./chunk-57G2423H.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_json)();
(0, import_chunk_HGA3LSQY.init_node)();
var IS_ANSWER = {
  "elicitation/create": ({ action }) => action === "accept" || action === "decline" || action === "cancel",
  "sampling/createMessage": ({ content }) => typeof content === "object" && content !== null,
  "roots/list": ({ roots }) => Array.isArray(roots)
};
var processKey;
var Round = class {
  /** What to send in place of a result, once the round has been cut short. */
  interim;
  #service;
  #request;
  #subject;
  #answers;
  #fresh = [];
  #used;
  #wanted;
  #finish;
  constructor(service, method, params, request, caller) {
    this.#service = service;
    this.#request = request;
    this.#subject = [method, params.name ?? params.uri, params.arguments ?? {}, ...caller ? [(0, import_chunk_XL4SE4DA.ownerOf)(caller)] : []];
    const { inputResponses, requestState } = params;
    if (inputResponses === void 0 && requestState === void 0) return;
    const given = inputResponses === void 0 ? {} : inputResponses;
    if (!(0, import_chunk_HGA3LSQY.isFields)(given) || !Object.values(given).every(import_chunk_HGA3LSQY.isFields)) {
      throw (0, import_chunk_57G2423H.invalidParams)("inputResponses must be an object whose members are results.");
    }
    this.#fresh = Object.keys(given);
    this.#answers = {
      ...given,
      ...requestState !== void 0 && openAnswers(requestState, this.#subject, this.#key)
    };
  }
  /** The handler's result, unless a question ends the round first. */
  race(work) {
    return new Promise((resolve, reject) => {
      this.#finish = { resolve, reject };
      work.then(resolve, reject);
    });
  }
  /** The answer that the client has given to this request, or else the way to ask for one. */
  answer(method, params, chosenKey) {
    this.#used ??= /* @__PURE__ */ new Map();
    const used = this.#used;
    const base = chosenKey ?? `${method.slice(0, method.indexOf("/"))}-${(0, import_chunk_HGA3LSQY.sha256)(inKeyOrder(params)).slice(0, 12)}`;
    let key = base;
    for (let repeat = 2; used.has(key); repeat++) key = `${base}-${repeat}`;
    const given = (0, import_chunk_XL4SE4DA.memberOf)(this.#answers, key);
    const value = given && IS_ANSWER[method](given) ? given : void 0;
    used.set(key, value);
    const ask = () => {
      if (given) setImmediate(() => this.#end((0, import_chunk_57G2423H.invalidParams)(`inputResponses.${key} does not answer ${method}.`)));
      else this.#want(key, { method, params });
      return new Promise(() => {
      });
    };
    return { value, ask };
  }
  #want(key, request) {
    if (!this.#wanted) setImmediate(() => this.#end());
    this.#wanted = { ...this.#wanted, [key]: request };
  }
  #inputRequired() {
    if (this.#fresh.some((key) => !this.#used?.has(key))) {
      this.#service.warn?.("An answer matched no question. If a question's text varies between runs, give it a key.");
    }
    const answers = Object.fromEntries(this.#used ?? []);
    this.interim = { inputRequests: this.#wanted, requestState: sealAnswers(answers, this.#subject, this.#key) };
    return this.interim;
  }
  #end(error) {
    if (this.#request.ended) return;
    try {
      if (error) throw error;
      this.#finish?.resolve(this.#inputRequired());
    } catch (failure) {
      this.#finish?.reject(failure);
    }
    this.#request.cancel(new Error("The round has ended. The handler runs again when the client has answered."));
  }
  get #key() {
    if (this.#service.stateKey) return this.#service.stateKey();
    processKey ??= (0, import_chunk_HGA3LSQY.crypto)().randomUUID();
    return processKey;
  }
};
var LIFETIME_MS = 60 * 60 * 1e3;
function sealAnswers(answers, request, key) {
  const state = { format: 1, expires: Date.now() + LIFETIME_MS, answers };
  const payload = Buffer.from(JSON.stringify(state)).toString("base64url");
  return `${payload}.${signatureOf(payload, request, key)}`;
}
function openAnswers(sealed, request, key) {
  const [payload = "", ...signature] = typeof sealed === "string" ? sealed.split(".") : [];
  if (!(0, import_chunk_HGA3LSQY.isSameSecret)(signature.join("."), signatureOf(payload, request, key))) {
    throw (0, import_chunk_57G2423H.invalidParams)(
      "requestState was altered, or belongs to another request, caller or server. Replicas must share TENON_STATE_KEY."
    );
  }
  const { expires, answers } = JSON.parse(Buffer.from(payload, "base64url").toString());
  if (Date.now() > expires) throw (0, import_chunk_57G2423H.invalidParams)("requestState has expired. Make the request again without it.");
  return answers;
}
function signatureOf(payload, request, key) {
  return (0, import_chunk_HGA3LSQY.crypto)().createHmac("sha256", key).update(`${payload}.${inKeyOrder(request)}`).digest("base64url");
}
function inKeyOrder(value) {
  const sorted = (fields) => Object.fromEntries(Object.entries(fields).sort(([a], [b]) => a < b ? -1 : 1));
  return JSON.stringify(value, (_, member) => (0, import_chunk_HGA3LSQY.isFields)(member) ? sorted(member) : member);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  IS_ANSWER,
  Round
});

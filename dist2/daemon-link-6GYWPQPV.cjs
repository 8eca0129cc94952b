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
  CompozyLink: () => CompozyLink
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_RJU7OL2G = require("./chunk-RJU7OL2G.cjs");
var import_chunk_PJIKPPCT = require("./chunk-PJIKPPCT.cjs");
var import_chunk_A3IY7BLL = require("./chunk-A3IY7BLL.cjs");
var import_chunk_TZV6VQH7 = require("./chunk-TZV6VQH7.cjs");
var import_chunk_ELLUVDVO = require("./chunk-ELLUVDVO.cjs");
var import_chunk_HGA3LSQY = require("./chunk-HGA3LSQY.cjs");
var import_node_fs = require("node:fs");
var import_node_http = require("node:http");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
var import_consumers = require("node:stream/consumers");
(0, import_chunk_HGA3LSQY.init_always_loaded)();
(0, import_chunk_HGA3LSQY.init_error)();
var TIMEOUT_MS = 12e4;
var CompozyLink = class {
  #socket;
  #workspace;
  #origin;
  #linkedName;
  #last = Promise.resolve();
  constructor(workspace, origin, env) {
    this.#socket = socketIn(env.COMPOZY_HOME?.trim() || (0, import_node_path.join)((0, import_node_os.homedir)(), ".compozy"));
    this.#workspace = workspace;
    this.#origin = origin;
  }
  /** Resolves once Compozy serves the generation. If it cannot, the one before keeps serving there. */
  link(name, hash) {
    const next = () => this.#link(name, hash);
    this.#last = this.#last.then(next, next);
    return this.#last;
  }
  async #link(name, hash) {
    const { workspace } = await this.#post("/api/workspaces/resolve", { path: this.#workspace });
    const query = `?workspace=${encodeURIComponent((0, import_chunk_PJIKPPCT.textIn)((0, import_chunk_PJIKPPCT.fieldsIn)(workspace)?.id) ?? this.#workspace)}`;
    const route = this.#linkedName === name ? `${encodeURIComponent(name)}/reload` : "dev";
    const origin_path = route === "dev" ? this.#origin : void 0;
    this.#linkedName = void 0;
    await this.#post(`/api/extensions/${route}${query}`, { origin_path, generation_hash: hash });
    this.#linkedName = name;
  }
  async #post(path, body) {
    const { status, answer } = await exchange(this.#socket, path, body).catch((cause) => {
      throw new import_chunk_HGA3LSQY.TenonError("compozy_unreachable", `No Compozy daemon answers at ${this.#socket}: ${(0, import_chunk_HGA3LSQY.messageOf)(cause)}`, {
        fix: "Run `compozy daemon start`. If its home is not ~/.compozy, set COMPOZY_HOME.",
        cause
      });
    });
    if (status < 400) return answer;
    const reason = (0, import_chunk_PJIKPPCT.textIn)(answer.error) ?? (0, import_chunk_PJIKPPCT.textIn)((0, import_chunk_PJIKPPCT.fieldsIn)(answer.error)?.message) ?? `HTTP ${status}`;
    throw new import_chunk_HGA3LSQY.TenonError("compozy_refused", `Compozy refused the generation: ${reason}`, {
      fix: "See `compozy extension logs <name>` in the workspace."
    });
  }
};
function socketIn(home) {
  const file = (0, import_node_path.join)(home, "config.toml");
  const configured = (0, import_node_fs.existsSync)(file) ? (0, import_chunk_PJIKPPCT.textIn)((0, import_chunk_A3IY7BLL.load)(file, import_chunk_RJU7OL2G.parseToml).get("daemon").get("socket").value) : void 0;
  return (0, import_node_path.resolve)(home, configured?.replace(/^~(?=\/)/, (0, import_node_os.homedir)()) ?? "daemon.sock");
}
function exchange(socketPath, path, body) {
  const headers = { "content-type": "application/json" };
  const options = { socketPath, path, headers, method: "POST", agent: false, signal: AbortSignal.timeout(TIMEOUT_MS) };
  return new Promise((done, fail) => {
    (0, import_node_http.request)(options, (response) => {
      (0, import_consumers.text)(response).then((reply) => done({ status: response.statusCode ?? 500, answer: (0, import_chunk_PJIKPPCT.fieldsIn)(JSON.parse(reply)) ?? {} })).catch(fail);
    }).on("error", fail).end(JSON.stringify(body));
  });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  CompozyLink
});

import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);
import {
  parseToml
} from "./chunk-RJU7OL2G.js";
import {
  fieldsIn,
  textIn
} from "./chunk-PJIKPPCT.js";
import {
  load
} from "./chunk-A3IY7BLL.js";
import "./chunk-TZV6VQH7.js";
import "./chunk-ELLUVDVO.js";
import {
  TenonError,
  init_always_loaded,
  init_error,
  messageOf
} from "./chunk-HGA3LSQY.js";

// packages/host/src/compozy/daemon-link.ts
init_always_loaded();
init_error();
import { existsSync } from "node:fs";
import { request } from "node:http";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
var TIMEOUT_MS = 12e4;
var CompozyLink = class {
  #socket;
  #workspace;
  #origin;
  #linkedName;
  #last = Promise.resolve();
  constructor(workspace, origin, env) {
    this.#socket = socketIn(env.COMPOZY_HOME?.trim() || join(homedir(), ".compozy"));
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
    const query = `?workspace=${encodeURIComponent(textIn(fieldsIn(workspace)?.id) ?? this.#workspace)}`;
    const route = this.#linkedName === name ? `${encodeURIComponent(name)}/reload` : "dev";
    const origin_path = route === "dev" ? this.#origin : void 0;
    this.#linkedName = void 0;
    await this.#post(`/api/extensions/${route}${query}`, { origin_path, generation_hash: hash });
    this.#linkedName = name;
  }
  async #post(path, body) {
    const { status, answer } = await exchange(this.#socket, path, body).catch((cause) => {
      throw new TenonError("compozy_unreachable", `No Compozy daemon answers at ${this.#socket}: ${messageOf(cause)}`, {
        fix: "Run `compozy daemon start`. If its home is not ~/.compozy, set COMPOZY_HOME.",
        cause
      });
    });
    if (status < 400) return answer;
    const reason = textIn(answer.error) ?? textIn(fieldsIn(answer.error)?.message) ?? `HTTP ${status}`;
    throw new TenonError("compozy_refused", `Compozy refused the generation: ${reason}`, {
      fix: "See `compozy extension logs <name>` in the workspace."
    });
  }
};
function socketIn(home) {
  const file = join(home, "config.toml");
  const configured = existsSync(file) ? textIn(load(file, parseToml).get("daemon").get("socket").value) : void 0;
  return resolve(home, configured?.replace(/^~(?=\/)/, homedir()) ?? "daemon.sock");
}
function exchange(socketPath, path, body) {
  const headers = { "content-type": "application/json" };
  const options = { socketPath, path, headers, method: "POST", agent: false, signal: AbortSignal.timeout(TIMEOUT_MS) };
  return new Promise((done, fail) => {
    request(options, (response) => {
      text(response).then((reply) => done({ status: response.statusCode ?? 500, answer: fieldsIn(JSON.parse(reply)) ?? {} })).catch(fail);
    }).on("error", fail).end(JSON.stringify(body));
  });
}
export {
  CompozyLink
};

import { existsSync } from "node:fs";
import { request } from "node:http";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { messageOf, TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { fieldsIn, textIn } from "@tenon/contract/loose";
import { load } from "@tenon/formats/documents/load";
import { parseToml } from "@tenon/formats/documents/toml";

const TIMEOUT_MS = 120_000;

/**
 * Links one project's generations into a running Compozy daemon. Compozy's own `dev` would package the project
 * anew, so this uses its HTTP routes, which take a generation as it is.
 */
export class CompozyLink {
  readonly #socket: string;
  readonly #workspace: string;
  readonly #origin: string;
  #linkedName: string | undefined;
  #last: Promise<void> = Promise.resolve();

  constructor(workspace: string, origin: string, env: Record<string, string | undefined>) {
    this.#socket = socketIn(env.COMPOZY_HOME?.trim() || join(homedir(), ".compozy"));
    this.#workspace = workspace;
    this.#origin = origin;
  }

  /** Resolves once Compozy serves the generation. If it cannot, the one before keeps serving there. */
  link(name: string, hash: string): Promise<void> {
    // In turn, or a generation that is slow to start could replace a newer one.
    const next = (): Promise<void> => this.#link(name, hash);
    this.#last = this.#last.then(next, next);
    return this.#last;
  }

  async #link(name: string, hash: string): Promise<void> {
    // This also registers the workspace, if Compozy does not know it yet.
    const { workspace } = await this.#post("/api/workspaces/resolve", { path: this.#workspace });
    const query = `?workspace=${encodeURIComponent(textIn(fieldsIn(workspace)?.id) ?? this.#workspace)}`;
    const route = this.#linkedName === name ? `${encodeURIComponent(name)}/reload` : "dev";
    const origin_path = route === "dev" ? this.#origin : undefined;
    // After any failure the link is made afresh, since someone may have removed it.
    this.#linkedName = undefined;
    await this.#post(`/api/extensions/${route}${query}`, { origin_path, generation_hash: hash });
    this.#linkedName = name;
  }

  async #post(path: string, body: Fields): Promise<Fields> {
    const { status, answer } = await exchange(this.#socket, path, body).catch((cause: unknown) => {
      throw new TenonError("compozy_unreachable", `No Compozy daemon answers at ${this.#socket}: ${messageOf(cause)}`, {
        fix: "Run `compozy daemon start`. If its home is not ~/.compozy, set COMPOZY_HOME.",
        cause,
      });
    });
    if (status < 400) return answer;
    const reason = textIn(answer.error) ?? textIn(fieldsIn(answer.error)?.message) ?? `HTTP ${status}`;
    throw new TenonError("compozy_refused", `Compozy refused the generation: ${reason}`, {
      fix: "See `compozy extension logs <name>` in the workspace.",
    });
  }
}

function socketIn(home: string): string {
  const file = join(home, "config.toml");
  const configured = existsSync(file) ? textIn(load(file, parseToml).get("daemon").get("socket").value) : undefined;
  return resolve(home, configured?.replace(/^~(?=\/)/, homedir()) ?? "daemon.sock");
}

function exchange(socketPath: string, path: string, body: Fields): Promise<{ status: number; answer: Fields }> {
  const headers = { "content-type": "application/json" };
  const options = { socketPath, path, headers, method: "POST", agent: false, signal: AbortSignal.timeout(TIMEOUT_MS) };
  return new Promise((done, fail) => {
    request(options, (response) => {
      text(response)
        .then((reply) => done({ status: response.statusCode ?? 500, answer: fieldsIn(JSON.parse(reply)) ?? {} }))
        .catch(fail);
    })
      .on("error", fail)
      .end(JSON.stringify(body));
  });
}

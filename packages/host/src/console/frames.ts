import { randomBytes } from "node:crypto";
import type { ServerResponse } from "node:http";
import type { ViewPage } from "@tenon/contract/status";

const UNCLAIMED_MS = 30_000;

/** Views that wait for their frame. A frame can read its own address, so that holds no token, and works only once. */
export class Frames {
  readonly #waiting = new Map<string, ViewPage>();

  offer(page: ViewPage): string {
    const path = `/view/${randomBytes(24).toString("base64url")}`;
    this.#waiting.set(path, page);
    setTimeout(() => this.#waiting.delete(path), UNCLAIMED_MS).unref();
    return path;
  }

  /** False if no view waits there. */
  serve(path: string, response: ServerResponse): boolean {
    const page = this.#waiting.get(path);
    if (!page) return false;
    this.#waiting.delete(path);
    response.writeHead(200, {
      "content-type": "text/html; charset=utf-8",
      // With this it has no origin, even if it were opened outside its frame.
      "content-security-policy": `${page.policy}; frame-ancestors 'self'; sandbox allow-scripts allow-forms`,
    });
    response.end(page.html);
    return true;
  }
}

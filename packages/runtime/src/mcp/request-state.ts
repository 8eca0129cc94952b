import { type Fields, isFields } from "@tenon/contract/json";
import { crypto } from "../node.ts";
import { invalidParams } from "../rpc/error.ts";

const LIFETIME_MS = 60 * 60 * 1000;

/** `<payload>.<signature>`, where the signature also covers `request`, so that the answers fit no other. */
export function sealAnswers(answers: Fields, request: unknown, key: string): string {
  const state = { format: 1, expires: Date.now() + LIFETIME_MS, answers };
  const payload = Buffer.from(JSON.stringify(state)).toString("base64url");
  return `${payload}.${signatureOf(payload, request, key)}`;
}

export function openAnswers(sealed: unknown, request: unknown, key: string): Fields {
  const [payload = "", ...signature] = typeof sealed === "string" ? sealed.split(".") : [];
  if (!isSameSecret(signature.join("."), signatureOf(payload, request, key))) {
    throw invalidParams(
      "requestState was altered, or belongs to another request or server. Replicas must share TENON_STATE_KEY.",
    );
  }
  const { expires, answers } = JSON.parse(Buffer.from(payload, "base64url").toString());
  if (Date.now() > expires) throw invalidParams("requestState has expired. Make the request again without it.");
  return answers;
}

/** Takes the same time wherever the two differ, and whatever their lengths. */
export function isSameSecret(given: string, expected: string): boolean {
  return crypto().timingSafeEqual(Buffer.from(digestOf(given)), Buffer.from(digestOf(expected)));
}

export function digestOf(value: unknown): string {
  return crypto().createHash("sha256").update(inKeyOrder(value)).digest("hex");
}

function signatureOf(payload: string, request: unknown, key: string): string {
  return crypto()
    .createHmac("sha256", key)
    .update(`${payload}.${inKeyOrder(request)}`)
    .digest("base64url");
}

/** A client may write the same arguments in another order when it retries. */
function inKeyOrder(value: unknown): string {
  const sorted = (fields: Fields): Fields =>
    Object.fromEntries(Object.entries(fields).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.stringify(value, (_, member) => (isFields(member) ? sorted(member) : member));
}

import { randomUUID } from "node:crypto";
import { TenonError } from "@tenon/contract/error";
import type { Fields } from "@tenon/contract/json";
import { closest } from "@tenon/formats/documents/closest";
import {
  EVENT_KINDS,
  EVERY_EVENT,
  INTERCEPT_STAGES,
  observedName,
  TURN_COMPLETED,
} from "@tenon/formats/hosts/picoclaw/read-hooks";
import type { Turn } from "./stages.ts";

const TURN_END = "agent.turn.end";

export interface RuntimeEvent extends Fields {
  kind: string;
  payload: Fields;
}

/** An event in PicoClaw's shape. `turn_completed` is the end of a turn that succeeded. */
export function eventOf(name: string, payload: Fields, { agent, sessionId, turnId }: Turn): RuntimeEvent {
  const known = observedName(name);
  if (known === undefined || known === EVERY_EVENT) {
    const near = closest(name, [...INTERCEPT_STAGES, TURN_COMPLETED, ...EVENT_KINDS]);
    const fix = near
      ? `Did you mean ${near}?`
      : `The stages are ${INTERCEPT_STAGES.join(", ")}; the events are ${TURN_COMPLETED}, ${EVENT_KINDS.join(", ")}.`;
    throw new TenonError("event_unknown", `"${name}" is neither a stage nor an event.`, { fix });
  }
  const kind = known === TURN_COMPLETED ? TURN_END : known;
  return {
    id: randomUUID(),
    kind,
    time: new Date().toISOString(),
    source: { component: kind.split(".")[0], name: agent },
    scope: { agent_id: agent, session_key: sessionId, turn_id: turnId },
    correlation: {},
    payload: known === TURN_COMPLETED ? { ...payload, Status: "completed" } : payload,
  };
}

export function isObserved({ kind, payload }: RuntimeEvent, observe: string[]): boolean {
  const completes = kind === TURN_END && payload.Status === "completed";
  return observe.some((name) => name === kind || name === EVERY_EVENT || (name === TURN_COMPLETED && completes));
}

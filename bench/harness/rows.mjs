// A row is `{measure, values, ratio?, against?, target?}`. One with `values.tenon` compares subjects; any other
// compares `values.measured` with `values.baseline`.

/** tenon beside the floor. `atMost` is the target, where there is one. */
export function againstFloor(measure, values, atMost) {
  return { measure, values, ratio: values.tenon / values.floor, against: "the floor", target: atMost && { atMost } };
}

/** For a row whose `floor` is Node started on an empty script. */
export function againstBareNode(measure, values, atMost) {
  return { ...againstFloor(measure, values, atMost), against: "a bare Node start" };
}

/** A figure whose target is no ratio. */
export function withinLimit(measure, measured, limit) {
  return { measure, values: { measured }, target: { limit } };
}

/** How many times tenon's figure is better than the best of the peers'. */
export function againstBestPeer(measure, values, { atLeast, higherIsBetter = false }) {
  const { floor: _, tenon, ...peers } = values;
  const figures = Object.values(peers);
  const ratio = higherIsBetter ? tenon / Math.max(...figures) : Math.min(...figures) / tenon;
  return { measure, values, ratio, against: "faster than the best peer", target: { atLeast } };
}

export function againstBaseline(measure, measured, against, baseline, atMost) {
  return { measure, values: { measured, baseline }, ratio: measured / baseline, against, target: atMost && { atMost } };
}

/** A count that must be zero for tenon. */
export function mustBeNone(measure, values) {
  return { measure, values, target: { none: true } };
}

export function isMissed({ values, ratio, target }) {
  if (!target) return false;
  if (target.none) return values.tenon !== 0;
  if (target.limit) return !(values.measured <= target.limit);
  return !(target.atMost ? ratio <= target.atMost : ratio >= target.atLeast);
}

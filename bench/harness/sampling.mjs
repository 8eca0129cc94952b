export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

export function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value, name)]));
}

export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/**
 * Samples each of `subjects` once a round, in an order that rotates, so that drift and neighbours touch all alike.
 * A first round warms the caches and is dropped. `sample` gives named figures; the result is the median of each,
 * as `{figure: {subject: median}}`.
 */
export async function interleave(subjects, rounds, sample) {
  const names = Object.keys(subjects);
  const samples = mapValues(subjects, () => []);
  for (let round = 0; round <= rounds; round++) {
    for (const turn of names.keys()) {
      const name = names[(turn + round) % names.length];
      const figures = await sample(subjects[name], name);
      if (round > 0) samples[name].push(figures);
    }
  }
  return mapValues(samples[names[0]][0], (_, figure) =>
    mapValues(samples, (taken) => median(taken.map((figures) => figures[figure]))),
  );
}

// Inputs, timing and rows. This runs in the browser too.

export function randomLetters(disks, pegs = 3) {
  return Array.from({ length: disks }, () => "ABCD"[Math.floor(Math.random() * pegs)]).join("");
}

/** A pair in which the largest disk has to move, so that its size is what it says. */
export function randomPair(disks, pegs = 3) {
  const start = randomLetters(disks, pegs);
  const other = "ABCD"[
    (start.charCodeAt(disks - 1) - 65 + 1 + Math.floor(Math.random() * (pegs - 1))) % pegs
  ];
  return [start, randomLetters(disks - 1, pegs) + other];
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

/** The median seconds of each contender. They take turns, so that noise falls on all alike. */
export function race(contenders, rounds = 7) {
  const times = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of contenders.entries()) times[index].push(run());
  }
  return times.map((own) => quantile(own, 0.5));
}

/** A contender that times `work`, repeated for long enough to outlast a coarse clock. */
export function timed(work) {
  return () => {
    const began = performance.now();
    let calls = 0;
    do {
      work();
      calls++;
    } while (performance.now() - began < 40);
    return (performance.now() - began) / calls / 1000;
  };
}

export function agree(ours, theirs, what) {
  if (ours !== theirs) throw new Error(`The answers differ: ${what}`);
}

export const short = (value) => String(Number(value.toPrecision(value >= 100 ? 3 : 2)));

export function duration(seconds) {
  const [scale, unit] = [
    [1, "s"],
    [1e-3, "ms"],
    [1e-6, "µs"],
  ].find(([scale]) => seconds >= scale) ?? [1e-9, "ns"];
  return `${short(seconds / scale)} ${unit}`;
}

/** A row in which the product should be `target` times as fast as a baseline. */
export function versus(work, ours, name, theirs, target) {
  const ratio = theirs / ours;
  return {
    work,
    result: duration(ours),
    baseline: `${name} ${duration(theirs)}`,
    ratio: `${ratio.toFixed(ratio < 10 ? 2 : 0)}×`,
    target: target && `${target}×`,
    met: ratio >= target,
  };
}

export function atLeast(work, value, unit, target) {
  return {
    work,
    result: `${short(value)} ${unit}`,
    target: target && `≥ ${target} ${unit}`,
    met: value >= target,
  };
}

export function atMost(work, value, unit, target) {
  return {
    work,
    result: `${short(value)} ${unit}`,
    target: target && `≤ ${target} ${unit}`,
    met: value <= target,
  };
}

/** The four-peg pair that took the baseline longest of all that were tried. */
export const HARDEST_PAIR = ["BBCDDDDDCDBAACBB", "BBCDBBBCBBDBBBAA"];

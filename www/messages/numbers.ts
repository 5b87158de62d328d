let format: Intl.NumberFormat | undefined;

/** In threes, as both languages write them. Making a formatter is slow, so small numbers skip it. */
export function grouped(count: bigint | number): string {
  if (count < 1000) return String(count);
  format ??= new Intl.NumberFormat("en");
  return format.format(count);
}

/** A speed, with a power of ten in place of a long row of zeros. */
export function rate(speed: number): string {
  if (speed < 1e6) return grouped(speed);
  const [mantissa, exponent] = speed.toExponential(0).split("e+") as [string, string];
  const raised = exponent.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `${mantissa === "1" ? "" : `${mantissa}×`}10${raised}`;
}

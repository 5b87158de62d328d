/** Numbers and plurals, as a language writes them. */

type Amount = bigint | number;
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

interface Numbers {
  count(amount: Amount): string;
  /** The form that goes with an amount, with the amount in place of `#`. */
  plural(amount: Amount, forms: Forms): string;
  /** Like `plural`, with a power of ten in place of a long row of zeros. */
  rate(speed: number, forms: Forms): string;
}

const known = new Map<string, Numbers>();

export function numbersIn(language: string): Numbers {
  if (!known.has(language)) known.set(language, makeNumbers(language));
  return known.get(language) as Numbers;
}

function makeNumbers(language: string): Numbers {
  // Each takes milliseconds to make, so that waits until it is needed.
  let format: Intl.NumberFormat | undefined;
  let rules: Intl.PluralRules | undefined;
  const count = (amount: Amount) => (format ??= new Intl.NumberFormat(language)).format(amount);
  const formFor = (amount: Amount, forms: Forms) =>
    forms[(rules ??= new Intl.PluralRules(language)).select(Number(amount))] ?? forms.other;
  return {
    count,
    plural: (amount, forms) => formFor(amount, forms).replace("#", count(amount)),
    rate: (speed, forms) => formFor(speed, forms).replace("#", speed < 1e6 ? count(speed) : asPower(speed)),
  };
}

function asPower(amount: number): string {
  const [mantissa, exponent] = amount.toExponential(0).split("e+") as [string, string];
  const raised = exponent.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `${mantissa === "1" ? "" : `${mantissa}×`}10${raised}`;
}

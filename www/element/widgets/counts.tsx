import { useController } from "../hooks.ts";

/** A count that is too long for its line breaks before its last five groups. */
const LAST_GROUPS = 19;

function Count({ label, value }: { label: string; value: bigint }) {
  const digits = useController().t.count(value);
  return (
    <>
      <span>{label}</span>
      <b>
        {digits.slice(0, -LAST_GROUPS)}
        <wbr />
        {digits.slice(-LAST_GROUPS)}
      </b>
    </>
  );
}

/** A labelled count, unless it is hidden. */
export function Stat({ label, value }: { label: string; value: bigint | undefined }) {
  return value === undefined ? null : (
    <div class="stat">
      <Count label={label} value={value} />
    </div>
  );
}

/** A count with a bar that shows its share of `most`. */
export function Bar({
  label,
  value,
  most,
  isBest,
}: {
  label: string;
  value: bigint;
  most: bigint;
  isBest: boolean;
}) {
  return (
    <div class="bar" data-best={isBest} style={{ "--share": Number((1000n * value) / (most || 1n)) / 1000 }}>
      <Count label={label} value={value} />
    </div>
  );
}

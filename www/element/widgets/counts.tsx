import { useController } from "../hooks.ts";

/** A count that is too long for its line breaks between its groups. */
function Digits({ value }: { value: bigint }) {
  const groups = useController()
    .t.count(value)
    .match(/\d+\D*/g);
  return <b>{groups?.map((group) => [group, <wbr key="" />])}</b>;
}

function Count({ label, value }: { label: string; value: bigint }) {
  return (
    <>
      <span>{label}</span>
      <Digits value={value} />
    </>
  );
}

/** A labelled count, unless it is hidden. */
export function Stat({ label, value, part }: { label: string; value: bigint | undefined; part?: string }) {
  return value === undefined ? null : (
    <div class="stat" part={part}>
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

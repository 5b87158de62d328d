import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useController } from "../hooks.ts";

interface SelectProps<Value extends string> {
  label: string;
  /** The title of each value, in order. */
  options: [Value, string][];
  value: Value;
  onChoose(value: NoInfer<Value>): unknown;
}

export function Select<Value extends string>({ label, options, value, onChoose }: SelectProps<Value>) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChoose(currentTarget.value as Value)}
    >
      {options.map(([option, title]) => (
        <option key={option} value={option}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function entriesOf<Key extends string, Value>(record: Record<Key, Value>): [Key, Value][] {
  return Object.entries(record) as [Key, Value][];
}

type TextInputProps = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "class" | "inputMode" | "placeholder" | "aria-label" | "aria-invalid" | "autocapitalize" | "onChange" | "id"
> & {
  value: string;
  onText(text: string): unknown;
  onEnter?(): unknown;
};

/** A line of text. Enter is heard here, because a sandboxed frame submits no form. */
export function TextInput({ onText, onEnter, ...props }: TextInputProps) {
  return (
    <input
      autocomplete="off"
      spellcheck={false}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
      onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && onEnter?.()}
      {...props}
    />
  );
}

/** The cause of a refusal. */
export function ErrorLine({ error }: { error: Error | string | undefined }) {
  const { say } = useController();
  return error ? (
    <p class="error" role="alert">
      {typeof error === "string" ? error : say(error)}
    </p>
  ) : null;
}

/** The line under a board that says what to do next, with any links that go with that. */
export function Advice({
  text,
  tone,
  children,
}: {
  text: ComponentChildren;
  tone?: "good" | "bad" | undefined;
  children?: ComponentChildren;
}) {
  return (
    <p class="advice" data-tone={tone}>
      <span>
        {text} {children}
      </span>
    </p>
  );
}

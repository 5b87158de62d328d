/** A place to paste text, or to drop or open a file, with the buttons that go with it. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { engine } from "../../engine/wasm.ts";
import { useController, useStateAbout } from "../hooks.ts";
import { Button, LinkButton } from "../widgets/buttons.tsx";
import { ErrorLine } from "../widgets/fields.tsx";

/** A text area freezes on more. Longer text is kept aside, and its beginning is shown. */
export const SHOWN_CHARACTERS = 20_000;

interface TextBoxProps {
  label: string;
  example: string;
  /** The main button's title. */
  action: string;
  text: string;
  onText(text: string): void;
  /** Is called by the main button, and with the text of a file. */
  onSubmit(text: string): void;
  children?: ComponentChildren;
}

export function TextBox({ label, example, action, text, onText, onSubmit, children }: TextBoxProps) {
  const { guard, t } = useController();
  const picker = useRef<HTMLInputElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const [error, setError] = useStateAbout<Error | "unreadable">(text);
  const isLong = text.length > SHOWN_CHARACTERS;

  function open(file: File | undefined): void {
    if (!file) return;
    try {
      guard(() => engine().checkTextSize(file.size));
    } catch (refusal) {
      setError(refusal as Error);
      return;
    }
    // Unlike `file.text()`, this honours a UTF-16 byte order mark.
    const reader = new FileReader();
    reader.onload = () => {
      onText(reader.result as string);
      onSubmit(reader.result as string);
    };
    reader.onerror = () => setError("unreadable");
    reader.readAsText(file);
  }

  function clear(): void {
    onText("");
    area.current?.focus();
  }

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!isLong && pasted.length <= SHOWN_CHARACTERS) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    onText(isLong ? pasted : value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }

  return (
    <>
      <label class="field">
        {label}
        <textarea
          ref={area}
          class="letters"
          rows={5}
          spellcheck={false}
          placeholder={example}
          readOnly={isLong}
          // A text area turns every line break into this, and would otherwise be rewritten in each render.
          value={text.slice(0, SHOWN_CHARACTERS).replace(/\r\n?/g, "\n")}
          onInput={({ currentTarget }) => onText(currentTarget.value)}
          onPaste={onPaste}
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            if (event.dataTransfer?.files.length) event.preventDefault();
            open(event.dataTransfer?.files[0]);
          }}
        />
      </label>
      {isLong && (
        <p class="note">
          {t.shortened}
          <LinkButton onPress={clear}>{t.clear}</LinkButton>
        </p>
      )}
      <div class="row">
        <Button class="button primary" onPress={() => onSubmit(text)}>
          {action}
        </Button>
        <Button onPress={() => picker.current?.click()}>{t.openFile}</Button>
        {children}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          open(currentTarget.files?.[0]);
          // So that choosing the same file again, after a fix, is a change.
          currentTarget.value = "";
        }}
      />
      <ErrorLine error={error === "unreadable" ? t.fileUnreadable : error} />
    </>
  );
}

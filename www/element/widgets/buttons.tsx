import type { ButtonHTMLAttributes } from "preact";

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick"> & {
  onPress(): unknown;
  enabled?: boolean | undefined;
};

/** Unlike `disabled`, `aria-disabled` keeps the focus when a button has done all that it can. */
export function Button({ onPress, enabled = true, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      class="button"
      aria-disabled={!enabled}
      {...props}
      onClick={() => enabled && onPress()}
    />
  );
}

/** A button that reads as a part of its sentence. */
export function LinkButton(props: ButtonProps) {
  return <Button class="link" {...props} />;
}

/** A button that shows a picture from the style sheet, and has its name as a tooltip. */
export function IconButton({ icon, name, ...props }: ButtonProps & { icon: string; name: string }) {
  return <Button class="button icon" data-icon={icon} aria-label={name} title={name} {...props} />;
}

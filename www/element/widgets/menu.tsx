import { type ComponentChildren, createContext } from "preact";
import { useRef, useState } from "preact/hooks";
import { consume } from "../keys.ts";
import { Button } from "./buttons.tsx";

/** For a control that has `data-stays`, once it has done its work. */
export const CloseMenu = createContext(() => {});

/** A button that opens more controls above itself. A button among them closes it, unless it has `data-stays`. */
export function Menu({
  label,
  primary,
  children,
}: {
  label: string;
  primary?: boolean;
  children: ComponentChildren;
}) {
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const close = () => {
    setOpen(false);
    opener.current?.focus();
  };
  const toggle = () => {
    setOpen(!isOpen);
    opener.current?.focus();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the controls within.
    <div
      class="menu"
      onFocusOut={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget as Node | null) || setOpen(false)
      }
      onKeyDown={(event) => isOpen && event.key === "Escape" && consume(event, close)}
      // Safari does not focus a button that is clicked, which would close the list before the click.
      onMouseDown={(event) => (event.target as Element).closest("button") && event.preventDefault()}
    >
      <Button
        ref={opener}
        class={`button opener ${primary ? "primary" : ""}`}
        aria-expanded={isOpen}
        onPress={toggle}
      >
        {label}
      </Button>
      {isOpen && (
        // biome-ignore lint/a11y: it only hears the buttons within, whose keys click too.
        <div
          ref={keepInside}
          class="items"
          onClick={({ target }) => (target as Element).closest("button:not([data-stays])") && close()}
        >
          <CloseMenu.Provider value={close}>{children}</CloseMenu.Provider>
        </div>
      )}
    </div>
  );
}

/** The items open upwards and to the left, where the element may end. */
function keepInside(items: HTMLElement | null): void {
  const room = items?.closest(".root")?.getBoundingClientRect();
  if (!items || !room) return;
  const { left, bottom } = items.getBoundingClientRect();
  items.style.maxHeight = `${bottom - room.top}px`;
  items.style.right = `${Math.min(left - room.left, 0)}px`;
}

/** Related items of a menu, under a heading. */
export function MenuGroup({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset>
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}

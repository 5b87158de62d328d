import type { ComponentChildren } from "preact";
import { handleKey } from "../keys.ts";

interface TabsProps<Name extends string> {
  /** The list's class, from which the ids follow. */
  group: string;
  label: string;
  names: readonly Name[];
  titles: Record<NoInfer<Name>, ComponentChildren>;
  chosen: Name | undefined;
  onChoose(name: NoInfer<Name>): unknown;
}

/** The attributes of the box that a group's chosen tab controls. */
export function tabPanel(group: string, chosen: string) {
  return { role: "tabpanel", id: `${group}-panel`, "aria-labelledby": `${group}-${chosen}` } as const;
}

/** Buttons of which at most one is chosen, with the arrow keys moving among them. */
export function Tabs<Name extends string>({
  group,
  label,
  names,
  titles,
  chosen,
  onChoose,
}: TabsProps<Name>) {
  function onKeyDown(event: KeyboardEvent): void {
    const tabs = [...(event.currentTarget as Element).querySelectorAll("button")];
    const goTo = (index: number) => () => {
      tabs.at(index % tabs.length)?.focus();
      onChoose(names.at(index % tabs.length) as Name);
    };
    const focused = tabs.indexOf(event.target as HTMLButtonElement);
    handleKey(event, {
      ArrowLeft: goTo(focused - 1),
      ArrowRight: goTo(focused + 1),
      Home: goTo(0),
      End: goTo(-1),
    });
  }
  return (
    <div class={group} role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          class="tab"
          role="tab"
          id={`${group}-${name}`}
          aria-selected={name === chosen}
          aria-controls={name === chosen ? `${group}-panel` : undefined}
          tabIndex={name === (chosen ?? names[0]) ? 0 : -1}
          onClick={() => onChoose(name)}
        >
          {titles[name]}
        </button>
      ))}
    </div>
  );
}

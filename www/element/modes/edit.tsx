/** Set up: the two text fields, the tools, and the minimum with its routes. */

import type { Mode, Side, StatedPuzzle } from "#wasm/glue";
import type { ElementWords } from "../../messages/element.ts";
import { noticeText } from "../announcements.ts";
import { useController } from "../hooks.ts";
import type { Activity } from "../view.ts";
import { Button, IconButton, LinkButton } from "../widgets/buttons.tsx";
import { Bar, Stat } from "../widgets/counts.tsx";
import { Advice, entriesOf, Select, TextInput } from "../widgets/fields.tsx";
import { Menu, MenuGroup } from "../widgets/menu.tsx";
import type { Field, Typing } from "./typing.ts";

const EXAMPLES: Record<keyof ElementWords["examples"], StatedPuzzle> = {
  classic: { disks: 3 },
  twice: { start: "AAB", goal: "BBA" },
  scattered: { start: "CBAAB", goal: "ACBBA" },
  legend: { disks: 64 },
  cyclic: { disks: 3, rules: "cyclic" },
  adjacent: { disks: 3, rules: "adjacent" },
  fourPegs: { disks: 8, pegs: 4 },
};

function fieldProps(field: Field, typing: Typing) {
  return {
    value: typing.text(field),
    "aria-invalid": Boolean(typing.error) && typing.differs(field),
    onText: (text: string) => typing.type(field, text),
    onChange: typing.commit,
    onEnter: typing.commit,
  };
}

export function EndField({ side, typing }: { side: Side; typing: Typing }) {
  const { t } = useController();
  return (
    <div class="end">
      <label for={`${side}-field`}>{t[side]}</label>
      <TextInput
        id={`${side}-field`}
        class="letters"
        autocapitalize="characters"
        {...fieldProps(side, typing)}
      />
    </div>
  );
}

interface EditProps {
  editor: Activity<"edit">;
  typing: Typing;
  onMode(mode: Mode): unknown;
}

export function EditControls({ editor, typing, onMode }: EditProps) {
  const controller = useController();
  const { act, attributes, view, t } = controller;
  const watch = () =>
    typing.commit() &&
    act((session) => {
      session.watchRoute("shortest", 0n);
      session.play("user");
    });
  return (
    <section class="editing">
      <EditAdvice typing={typing} />
      {view.offers.newPuzzle && <Tools editor={editor} typing={typing} />}
      <div class="summary">
        <Stat label={t.fewestMoves} value={view.minimum} />
        {!controller.isNarrow && <Routes />}
        {attributes.controls === "full" && (
          <div class="row">
            {view.offers.solution && <Button onPress={watch}>{t.watch}</Button>}
            <Button class="button primary" onPress={() => onMode("play")}>
              {t.modes.play}
            </Button>
          </div>
        )}
      </div>
    </section>
  );
}

function EditAdvice({ typing }: { typing: Typing }) {
  const controller = useController();
  const { view, t, say } = controller;
  const isPending = (["start", "goal", "disks"] as const).some(typing.differs);
  if (!typing.error) {
    const instructions = isPending ? t.stillTyping : view.holding ? t.digging : t.editInstructions;
    return (
      <Advice
        text={view.notice ? noticeText(controller, view.notice) : instructions}
        tone={view.notice && "bad"}
      />
    );
  }
  return (
    <p class="advice" data-tone="bad" role="alert">
      <span>
        {say(typing.error)} {isPending && <LinkButton onPress={typing.discard}>{t.discardTyping}</LinkButton>}
      </span>
    </p>
  );
}

function Routes() {
  const { session, view, t } = useController();
  const { largest, routes = [] } = session.argument();
  if (!largest || routes.length < 2) return null;
  const most = routes.find(({ length }) => length !== view.minimum)?.length ?? view.minimum ?? 0n;
  return (
    <div class="routes">
      {routes.map(({ route, length }) => (
        <Bar
          key={route}
          label={t.routeName(largest.disk, route)}
          value={length}
          most={most}
          isBest={length === view.minimum}
        />
      ))}
    </div>
  );
}

function Tools({ editor, typing }: Omit<EditProps, "onMode">) {
  const { isNarrow, view, t } = useController();
  const { edit } = typing;
  const disks = view.state.length;
  const setDisks = (count: number) => () => edit((session) => session.setDisks(String(count)));
  // Four pegs have only the classic rules, so choosing either resets the other.
  const variant = (
    <>
      <Select
        label={t.pegCount}
        options={[3, 4].map((pegs) => [String(pegs), t.pegs(pegs)])}
        value={String(view.puzzle.pegs)}
        onChoose={(pegs) => edit((session) => session.setVariant(Number(pegs), "classic"))}
      />
      <Select
        label={t.rules}
        options={entriesOf(t.ruleNames)}
        value={view.puzzle.rules}
        onChoose={(rules) => edit((session) => session.setVariant(3, rules))}
      />
    </>
  );
  const swapAndUndo = (
    <>
      <Button onPress={() => edit((session) => session.swap())}>{t.swap}</Button>
      <Button enabled={view.canUndo} onPress={() => edit((session) => session.undo())}>
        {t.undo}
      </Button>
    </>
  );
  const examples = entriesOf(EXAMPLES).map(([name, example]) => (
    <Button key={name} onPress={() => edit((session) => session.load(example, "user"))}>
      {t.examples[name]}
    </Button>
  ));
  return (
    <div class="row tools">
      <div class="stepper">
        <IconButton icon="minus" name={t.fewerDisks} enabled={disks > 1} onPress={setDisks(disks - 1)} />
        <TextInput inputMode="numeric" aria-label={t.diskCount} {...fieldProps("disks", typing)} />
        <span aria-hidden="true">{t.diskUnit(disks)}</span>
        <IconButton
          icon="plus"
          name={t.moreDisks}
          enabled={disks < editor.mostDisks}
          onPress={setDisks(disks + 1)}
        />
      </div>
      {!isNarrow && variant}
      <Button onPress={() => edit((session) => session.randomize())}>{t.random}</Button>
      {isNarrow ? (
        <Menu label={t.more}>
          <div class="row">{variant}</div>
          <div class="row">{swapAndUndo}</div>
          <MenuGroup label={t.examplesMenu}>{examples}</MenuGroup>
        </Menu>
      ) : (
        <>
          {swapAndUndo}
          <Menu label={t.examplesMenu}>{examples}</Menu>
        </>
      )}
    </div>
  );
}

/** Checks a pasted or dropped list, and plays it on the board up to its fault. */

import { useState } from "preact/hooks";
import type { ListReport } from "#wasm/glue";
import { useController, useReveal } from "../hooks.ts";
import { LinkButton } from "../widgets/buttons.tsx";
import { ErrorLine, Select } from "../widgets/fields.tsx";
import { Tabs, tabPanel } from "../widgets/tabs.tsx";
import { JudgeBox } from "./judge.tsx";
import { showOnBoard } from "./on-board.ts";
import { TextBox } from "./text-box.tsx";

const KINDS = ["list", "judge"] as const;

export function CheckPanel({ isOpen }: { isOpen: boolean }) {
  const { view, t } = useController();
  const [chosen, choose] = useState<(typeof KINDS)[number]>("list");
  const hasJudge = view.offers.judge;
  const kind = hasJudge ? chosen : "list";
  return (
    <div class="prose" hidden={!isOpen}>
      {hasJudge && (
        <Tabs
          group="kinds"
          label={t.panelNames.check}
          names={KINDS}
          titles={t.checkKinds}
          chosen={kind}
          onChoose={choose}
        />
      )}
      <div class="prose" {...(hasJudge && tabPanel("kinds", kind))}>
        {isOpen && kind === "list" && <ListBox />}
        {hasJudge && <JudgeBox isOpen={isOpen && kind === "judge"} />}
      </div>
    </div>
  );
}

function ListBox() {
  const controller = useController();
  const { list, session, t } = controller;
  const [result, reveal] = useReveal<HTMLDivElement>();
  const report = session.listReport();

  function check(): void {
    reveal();
    if (!list.check()) return;
    showOnBoard(controller, (it) => {
      it.watchList(0n);
      if (it.view().watched === "list") it.play("user");
    });
  }

  return (
    <>
      <TextBox
        label={t.listToCheck}
        example={t.listExample}
        action={t.checkButton}
        text={list.text}
        onText={(text) => list.edit(text)}
        onSubmit={check}
      >
        <Select
          label={t.pegBase}
          options={[
            ["", t.pegBaseAuto],
            ["0", "0 1 2"],
            ["1", "1 2 3"],
          ]}
          value={list.pegBase}
          onChoose={(pegBase) => list.edit(list.text, pegBase)}
        />
      </TextBox>
      <div ref={result} role="status">
        <ErrorLine error={list.error} />
        {report && <Report report={report} />}
      </div>
    </>
  );
}

function Report({ report: { verdict, findings, moves, firstWasted } }: { report: ListReport }) {
  const controller = useController();
  const { say, t } = controller;
  const show = (position: bigint) => () => showOnBoard(controller, (session) => session.watchList(position));
  return (
    <div class="report" data-verdict={verdict}>
      {findings.map((finding) => (
        <p key={finding.kind} data-finding={finding.kind}>
          {say(finding)}
        </p>
      ))}
      {firstWasted && <LinkButton onPress={show(firstWasted)}>{t.toFirstWasted}</LinkButton>}
      {verdict === "illegal" && <LinkButton onPress={show(moves)}>{t.toFault}</LinkButton>}
    </div>
  );
}

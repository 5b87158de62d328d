/** The Check panel: a list of moves, or a judge's input. */

import { useState } from "preact/hooks";
import { useController } from "../hooks.ts";
import { Tabs, tabPanel } from "../widgets/tabs.tsx";
import { JudgeBox } from "./judge.tsx";
import { ListBox } from "./list-box.tsx";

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

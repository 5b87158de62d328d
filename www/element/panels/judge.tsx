/** Answers a judge's input, and opens any of its cases on the board. */

import { useState } from "preact/hooks";
import type { Judged, Problem } from "#wasm/glue";
import { ByteSink, TextSource } from "../../engine/streams.ts";
import { engine } from "../../engine/wasm.ts";
import { useController, useReveal, useStateAbout } from "../hooks.ts";
import { Button, LinkButton } from "../widgets/buttons.tsx";
import { ErrorLine, entriesOf, Select, TextInput } from "../widgets/fields.tsx";
import { download } from "./download.ts";
import { showOnBoard } from "./on-board.ts";
import { SHOWN_CHARACTERS, TextBox } from "./text-box.tsx";

const PROBLEMS: Record<Problem, [title: string, example: string]> = {
  uva10795: ["UVa 10795", "3\n1 1 2\n2 2 1\n0"],
  codevs3145: ["CodeVS 3145", "4"],
  luogu1242: ["Luogu P1242", "2\n2 2 1\n0\n0\n0\n1 1\n1 2"],
  cses2165: ["CSES 2165", "4"],
  uva254: ["UVa 254", "5 12\n0 0"],
};

interface Question {
  problem: Problem;
  largestOnce: boolean;
  input: string;
}

type Answer = Judged & { output: ByteSink; shown: string };

/** An answer is held with its question, so a new question has none. */
type Asked = Question & { answer?: Answer; error?: Error };

export function JudgeBox({ isOpen }: { isOpen: boolean }) {
  const { guard, t } = useController();
  const [asked, setAsked] = useState<Asked>({ problem: "uva10795", largestOnce: false, input: "" });
  const [result, reveal] = useReveal<HTMLDivElement>();
  const { answer, error, ...question } = asked;
  if (!isOpen) return null;

  function ask(next: Question): void {
    reveal();
    try {
      const output = new ByteSink();
      const judged = guard(() =>
        engine().judge(next.problem, next.largestOnce, new TextSource(next.input), output),
      );
      setAsked({ ...next, answer: { ...judged, output, shown: output.text(SHOWN_CHARACTERS) } });
    } catch (refusal) {
      setAsked({ ...next, error: refusal as Error });
    }
  }

  return (
    <>
      <TextBox
        label={t.judgeInput}
        example={PROBLEMS[question.problem][1]}
        action={t.answer}
        text={question.input}
        onText={(input) => setAsked({ ...question, input })}
        onSubmit={(input) => ask({ ...question, input })}
      >
        <Select
          label={t.problem}
          options={entriesOf(PROBLEMS).map(([name, [title]]) => [name, title])}
          value={question.problem}
          onChoose={(problem) => setAsked({ ...question, problem })}
        />
      </TextBox>
      <label class="option">
        <input
          type="checkbox"
          checked={question.largestOnce}
          onChange={({ currentTarget }) =>
            (answer ? ask : setAsked)({ ...question, largestOnce: currentTarget.checked })
          }
        />
        {t.textbookAnswers}
      </label>
      <div ref={result} class="prose">
        <ErrorLine error={error} />
        {answer && <Output question={question} answer={answer} />}
      </div>
    </>
  );
}

function Output({
  question: { problem, largestOnce, input },
  answer,
}: {
  question: Question;
  answer: Answer;
}) {
  const controller = useController();
  const { say, view, t } = controller;
  const [{ number, error } = { number: "1" }, setCase] = useStateAbout<{
    number: string;
    error?: Error | undefined;
  }>(answer);
  const open = () =>
    setCase({
      number,
      error: showOnBoard(controller, (session) =>
        session.watchCase(problem, largestOnce, new TextSource(input), number),
      ),
    });
  return (
    <>
      <label class="field">
        {t.judgeOutput}
        <textarea class="letters" rows={3} readOnly value={answer.shown} />
      </label>
      <p class="note">
        {answer.output.bytes.length > SHOWN_CHARACTERS && t.shortened}
        <LinkButton onPress={() => download(`${problem}.out`, answer.output.bytes)}>{t.download}</LinkButton>
      </p>
      {answer.note && <p class="report">{say(answer.note)}</p>}
      {view.offers.newPuzzle && (
        <div class="row case">
          <label for="case">{t.caseNumber}</label>
          <TextInput
            id="case"
            inputMode="numeric"
            value={number}
            onText={(text) => setCase({ number: text })}
            onEnter={open}
          />
          <Button onPress={open}>{t.openOnBoard}</Button>
        </div>
      )}
      <ErrorLine error={error} />
    </>
  );
}

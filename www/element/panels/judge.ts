/** Answers a judge's input, and opens any of its cases on the board. */

import type { Judged } from "../../engine/data.ts";
import { stage } from "../../engine/stage.ts";
import { ByteSink, TextSource } from "../../engine/streams.ts";
import { wasm } from "../../engine/wasm.ts";
import type { Problem } from "../../library/types.ts";
import { h, when } from "../dom.ts";
import type { Session } from "../session.ts";
import { button, download, faultLine, select, showValue } from "../widgets.ts";
import { SHOWN_CHARACTERS, textBox } from "./text-box.ts";

const PROBLEMS: Record<Problem, [title: string, example: string]> = {
  uva10795: ["UVa 10795", "3\n1 1 2\n2 2 1\n0"],
  codevs3145: ["CodeVS 3145", "4"],
  luogu1242: ["Luogu P1242", "2\n2 2 1\n0\n0\n0\n1 1\n1 2"],
  cses2165: ["CSES 2165", "4"],
  uva254: ["UVa 254", "5 12\n0 0"],
};

interface Answer extends Judged {
  problem: string;
  input: string;
  output: ByteSink;
  shown: string;
}

export function judgeBox(session: Session): HTMLElement {
  const fault = faultLine(session);
  let answer: Answer | undefined;
  const titles = Object.entries(PROBLEMS).map(([name, [title]]): [string, string] => [name, title]);
  const problem = select(() => session.t.problem, titles, { onchange: () => session.render() });
  const textbook = h("input", { type: "checkbox", onchange: () => answer && run() });
  const box = textBox(
    session,
    () => session.t.judgeInput,
    () => PROBLEMS[problem.value as Problem][1],
    run,
    fault.show,
  );

  function run(): void {
    answer = undefined;
    fault.attempt(() => {
      const [input, output] = [box.text(), new ByteSink()];
      const judged: Judged = wasm().judge(problem.value, textbook.checked, new TextSource(input), output);
      answer = { ...judged, problem: problem.value, input, output, shown: output.text(SHOWN_CHARACTERS) };
    });
  }

  function results(): HTMLElement {
    const current = () => answer as Answer;
    const output = h("textarea", { class: "letters", rows: 5, readonly: true });
    showValue(output, () => current().shown);
    const number = h("input", {
      type: "number",
      min: 1,
      max: () => current().cases,
      value: 1,
      required: true,
    });
    const open = (event: Event) => {
      event.preventDefault();
      fault.attempt(() => {
        const { start, goal, step } = wasm().judgeCase(
          current().problem,
          new TextSource(current().input),
          number.valueAsNumber,
        );
        session.act((lab) => {
          stage(start, goal, {});
          lab.load();
          lab.setMode("watch");
          lab.watchRoute(textbook.checked ? "once" : "shortest");
          lab.setStep(step);
        });
      });
    };
    return h(
      "div",
      { class: "holder" },
      h("label", { class: "field" }, () => session.t.judgeOutput, output),
      h(
        "p",
        { class: "note" },
        () => current().output.bytes.length > SHOWN_CHARACTERS && session.t.shortened,
        button(
          () => session.t.download,
          () => download(`${current().problem}.out`, current().output.bytes),
          { class: "link" },
        ),
      ),
      h("p", { class: "report", hidden: () => !current().note.en }, () => session.say(current().note)),
      h(
        "form",
        { class: "row", onsubmit: open },
        h("label", {}, () => session.t.caseNumber, number),
        h("button", { class: "button" }, () => session.t.openOnBoard),
      ),
    );
  }

  return h(
    "div",
    { class: "prose" },
    problem,
    box.node,
    h("label", { class: "row note" }, textbook, () => session.t.textbookAnswers),
    h(
      "div",
      { class: "row" },
      button(() => session.t.answer, run, { class: "button primary" }),
      box.opener,
    ),
    fault.node,
    when(() => answer, results),
  );
}

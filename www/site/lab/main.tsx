/** The lab: the element with everything on, and the site's menu and dialogs around it. */

import { render } from "preact";
import { Frame } from "../frame.ts";
import { languageOfPage } from "../language.tsx";
import { type Dialog, Dialogs } from "./dialogs.tsx";
import { Header } from "./header.tsx";
import { Keeper } from "./keeper.ts";

const frame = new Frame();
const { element } = frame;
const keeper = new Keeper(element, () => stamp() === drawn || draw());
let dialog: Dialog | undefined;
let drawn = "";

/** All that the page shows of the element, which changes far less often than the board. */
const stamp = () => [element.lang, element.getAttribute("theme"), keeper.unknownNames].join();

function showDialog(next: Dialog | undefined): void {
  dialog = next;
  draw();
}

function draw(): void {
  drawn = stamp();
  frame.show(keeper.unknownNames);
  const language = languageOfPage(element.lang);
  render(<Header element={element} language={language} onDialog={showDialog} />, element);
  render(
    <Dialogs
      open={dialog}
      element={element}
      language={language}
      onGame={(saved) => keeper.open(saved)}
      onClose={() => showDialog(undefined)}
    />,
    document.getElementById("dialogs") as HTMLElement,
  );
}

function canStart(): boolean {
  try {
    return Boolean(element.state);
  } catch {
    // The browser is too old or blocks WebAssembly, and the element says so.
    return false;
  }
}

frame.show([]);
if (canStart()) {
  keeper.start();
  draw();
}

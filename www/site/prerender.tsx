/** Runs at build time. Each part replaces its `%name%` in the site's pages. */

import { Fragment, h } from "preact";
import { renderToString } from "preact-render-to-string";
import { LANGUAGES } from "../messages/languages.ts";
import { learnWords } from "../messages/learn.ts";
import { siteWords } from "../messages/site.ts";
import { Tutorial } from "./learn/tutorial.tsx";

const escaped = (text: string) => renderToString(h(Fragment, {}, text));

export const parts = {
  description: escaped(siteWords("en").description),
  // A browser that cannot run the script cannot choose a language either.
  notStarted: renderToString(
    <div class="not-started">
      {LANGUAGES.map(siteWords).map(({ tag, notStarted }) => (
        <p key={tag} lang={tag}>
          {notStarted}
        </p>
      ))}
    </div>,
  ),
  learnTitle: escaped(learnWords("en").title),
  tutorial: renderToString(<Tutorial chosen="en" ticks={[]} />),
};

/** @import {Puzzle} from "../../model/board.js" */
import { t } from "../../locales/index.js";
import { fromRows, PUZZLES } from "../../model/board.js";
import { replay } from "../../model/rules.js";
import { Pointer } from "../board/Signs.jsx";
import { Thumbnail } from "../board/Thumbnail.jsx";
import { useApp } from "../context.js";

/** Each rule's picture: a board, a walk from its start, and the move that is then barred. */
const RULES = {
  frog: [
    { name: "jump", rows: "R.oo/.o../...o", moves: "R" },
    { name: "back", rows: ".o../.D.o/.o..", moves: "", barred: "U" },
    { name: "goal", rows: "R..o/..../.o.o", moves: "RDL" },
  ],
  slide: [
    { name: "slide", rows: "S..*/..../....", moves: "R" },
    { name: "trail", rows: "S.../..../*...", moves: "RDLU", barred: "U" },
    { name: "goal", rows: "S.../**../**..", moves: "RDLU" },
  ],
};
const KEYS = ["arrows", "press", "line", "back", "undo", "redo", "paste", "help"];

/** @param {{puzzle: Puzzle, name: string, rows: string, moves: string, barred?: string}} props */
function Rule({ puzzle, name, rows, moves, barred }) {
  const board = fromRows(puzzle, rows.split("/"));
  const route = board.start && replay(board, { start: board.start.cell, moves });
  return (
    <li>
      <Thumbnail board={board} route={route}>
        {route && barred && (
          <Pointer kind="cross" from={route.stops[moves.length]} direction={barred} scale={1.3} />
        )}
      </Thumbnail>
      {t(`rule.${name}.${puzzle}`)}
    </li>
  );
}

export function HelpDialog() {
  const shown = useApp().editor.board.value.puzzle;
  return (
    <>
      {[shown, ...PUZZLES.filter((each) => each !== shown)].map((puzzle) => (
        <section key={puzzle}>
          <h3>{t(`puzzle.${puzzle}`)}</h3>
          <ul class="rules">
            {RULES[puzzle].map((rule) => (
              <Rule key={rule.name} puzzle={puzzle} {...rule} />
            ))}
          </ul>
          <small>{t(`rule.names.${puzzle}`)}</small>
        </section>
      ))}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a stop at the end lets a keyboard scroll there */}
      <section tabIndex={0} aria-label={t("keys")}>
        <h3>{t("keys")}</h3>
        <dl class="keys">
          {KEYS.flatMap((name) => [
            <dt key={name}>{t(`keys.${name}`)}</dt>,
            <dd key={`${name}.does`}>{t(`keys.${name}.does`)}</dd>,
          ])}
        </dl>
        <small>{t("keys.mac")}</small>
      </section>
    </>
  );
}

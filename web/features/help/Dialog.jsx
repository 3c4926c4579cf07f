/** @import {RuleExample} from "../../model/puzzle.js" */
import { Pointer } from "../../board/Shapes.jsx";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { gameName } from "../../board/wording.js";
import { t, tFor } from "../../locales/index.js";
import { fromRows } from "../../model/board.js";
import { replay } from "../../model/rules.js";
import { GAMES, PUZZLES } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";
import "./style.css";

const KEYS = ["arrows", "press", "line", "back", "undo", "redo", "paste", "help"];

/** @param {RuleExample & {puzzle: Puzzle}} props */
function Rule({ puzzle, name, rows, moves, barred }) {
  const board = fromRows(puzzle, rows.split("/"));
  const route = board.start && replay(board, { start: board.start.cell, moves });
  return (
    <li>
      <Thumbnail board={board} route={route}>
        {route && barred && (
          <Pointer glyph="cross" from={route.stops[moves.length]} direction={barred} scale={1.3} />
        )}
      </Thumbnail>
      {tFor(board, `rule.${name}`)}
    </li>
  );
}

/** @param {{puzzle: Puzzle}} props */
export function Rules({ puzzle }) {
  return (
    <ul class="rules">
      {puzzle.ruleExamples?.map((rule) => (
        <Rule key={rule.name} puzzle={puzzle} {...rule} />
      ))}
    </ul>
  );
}

export function HelpDialog() {
  const shown = useSession().board.value.puzzle;
  return (
    <>
      {[shown, ...PUZZLES.filter((each) => each !== shown)].map((puzzle) => (
        <section key={puzzle.name}>
          <h3>
            {GAMES.filter((game) => game.puzzle === puzzle)
              .map(gameName)
              .join(" · ")}
          </h3>
          <Rules puzzle={puzzle} />
          <small>{tFor({ puzzle }, "rule.names")}</small>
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

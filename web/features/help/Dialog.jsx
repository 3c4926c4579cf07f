/** @import {Game, RuleExample} from "../../model/puzzle.js" */
import { Pointer } from "../../board/Shapes.jsx";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { gameName } from "../../board/wording.js";
import { t, tFor } from "../../locales/index.js";
import { fromRows } from "../../model/board.js";
import { replay } from "../../model/rules.js";
import { GAMES, sameGame } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";
import "./style.css";

/** About the side of a cell in a rule's picture, in pixels. */
const CELL = 32;
const KEYS = ["arrows", "press", "line", "back", "undo", "redo", "paste", "help"];

/** @param {RuleExample & {game: Game}} props */
function Rule({ game, name, rows, moves, barred }) {
  const drawn = fromRows(game.puzzle, rows.split("/"));
  const board = game.start ? drawn : { ...drawn, start: null };
  const route = drawn.start && replay(board, { start: drawn.start.cell, moves });
  return (
    <li>
      <Thumbnail board={board} route={route} pieceCell={CELL}>
        {route && barred && (
          <Pointer glyph="cross" from={route.stops[moves.length]} direction={barred} scale={1.3} />
        )}
      </Thumbnail>
      {tFor(board, `rule.${name}`)}
    </li>
  );
}

/** @param {{game: Game}} props */
export function Rules({ game }) {
  return (
    <ul class="rules">
      {game.puzzle.ruleExamples?.map((rule) => (
        <Rule key={rule.name} game={game} {...rule} />
      ))}
    </ul>
  );
}

export function HelpDialog() {
  const board = useSession().board.value;
  const shownFirst = [board, ...GAMES.filter((game) => !sameGame(game, board))];
  return (
    <>
      {shownFirst.map((game) => (
        <section key={gameName(game)}>
          <h3>
            {gameName(game)} <small>{tFor(game, "rule.names")}</small>
          </h3>
          <Rules game={game} />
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

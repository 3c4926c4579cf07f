/** @import {Game} from "../../model/puzzle.js" */
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { gameName, gameRule } from "../../board/wording.js";
import { hasMessage, t } from "../../locales/index.js";
import { isLarge } from "../../model/board.js";
import { withStartNear } from "../../model/edits.js";
import { boardOf, GAMES, sameGame, sampleOf } from "../../puzzles/index.js";
import { perSession, useSession } from "../../session/context.js";

/** The start last lifted from each document, which comes back with its game. */
const liftedOf = perSession(() => /** @type {Map<unknown, Start>} */ (new Map()));

/** Where to put a new start: where it was before, or else where a known solution begins.
 * @param {Session} session @returns {Start} */
function bestStart(session) {
  const { answer } = session.known.value;
  const { puzzle } = session.board.value;
  const lifted = liftedOf(session).get(session.document.value);
  if (lifted || answer?.status !== "solved")
    return lifted ?? { cell: [0, 0], facing: null, ...sampleOf({ puzzle, start: true }).start };
  const { start, moves } = answer.route.walk;
  return { cell: start, facing: puzzle.startFaces ? /** @type {Direction} */ (moves[0] ?? "U") : null };
}

/**
 * The other game of the same puzzle keeps the cells. Another puzzle shows its latest drawing.
 * @param {Session} session @param {Game} game
 */
export function chooseGame(session, game) {
  const board = session.board.value;
  session.showDialog(null);
  if (sameGame(board, game)) return;
  if (board.puzzle !== game.puzzle || isLarge(board)) {
    const drawings = session.saved
      .shelf("drawings")
      .map(({ id, record }) => ({ id, board: boardOf(record?.code) }));
    const latest = drawings.find((each) => each.board && sameGame(each.board, game));
    session.draw(latest?.board ?? sampleOf(game), { drawing: latest?.id });
  } else if (board.start) {
    liftedOf(session).set(session.document.value, board.start);
    session.editor.edit((before) => ({ ...before, start: null }));
  } else session.editor.edit((before) => withStartNear(before, bestStart(session)));
}

export function GameDialog() {
  const session = useSession();
  return (
    <ul class="games">
      {GAMES.map((game) => {
        const name = gameName(game);
        const alias = `alias.${game.start ? "fixed" : "free"}.${game.puzzle.name}`;
        const isShown = sameGame(game, session.board.value);
        return (
          <li key={name}>
            <button
              type="button"
              class="button quiet item"
              aria-current={isShown}
              autofocus={isShown}
              onClick={() => chooseGame(session, game)}
            >
              <Thumbnail board={sampleOf(game)} />
              <span>
                <b>
                  {name} {hasMessage(alias) && <small>{t(alias)}</small>}
                </b>
                <small>{gameRule(game)}</small>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** @import {Board} from "../../model/board.js" */
/** @import {Puzzle} from "../../model/puzzle.js" */
import { useMemo } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { gameNames } from "../../board/wording.js";
import { t } from "../../locales/index.js";
import { PUZZLES, readLink } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";

const allExhibits = () =>
  PUZZLES.flatMap(({ extras }) => extras?.gallery ?? []).map(({ level, code }) => ({
    level,
    board: readLink(code).board,
  }));

/** @param {{board: Board, level: string}} props */
function Exhibit({ board, level }) {
  const session = useSession();

  function open() {
    session.open(board, { mode: "play" });
    session.showDialog(null);
  }

  return (
    <button type="button" class="button" onClick={open}>
      <Thumbnail board={board} />
      {t(`level.${level}`)} <small>{t("size", { rows: board.rows, cols: board.cols })}</small>
    </button>
  );
}

/** Ready-made puzzles, which need no solver. @param {{first: Puzzle}} props */
export function Gallery({ first }) {
  const exhibits = useMemo(allExhibits, []);
  const ordered = [...exhibits.filter(({ board }) => board.puzzle === first), ...exhibits];
  return [...new Set(ordered.map(({ board }) => gameNames(board)))].map((game) => (
    <section key={game} aria-label={game}>
      <h3>{game}</h3>
      <div class="gallery">
        {exhibits
          .filter(({ board }) => gameNames(board) === game)
          .map((exhibit) => (
            <Exhibit key={exhibit.level} {...exhibit} />
          ))}
      </div>
    </section>
  ));
}

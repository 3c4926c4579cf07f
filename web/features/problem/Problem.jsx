// A judge problem in our own words. Its example comes with a solution, so nothing here waits for the solver.

import { ExternalLink } from "lucide";
import { Player } from "../../board/Player.jsx";
import { playbackOf } from "../../board/playback.js";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { t, tFor } from "../../locales/index.js";
import { fromRows } from "../../model/board.js";
import { replay } from "../../model/rules.js";
import { Icon } from "../../ui/Icon.jsx";
import "./style.css";

/** @param {{route: Route}} props */
export const ExamplePlayer = ({ route }) => (
  <section class="card brief" data-testid="example">
    <h3>{t("problem.example")}</h3>
    <Player playback={playbackOf(route)} />
  </section>
);

/**
 * A point that students often get wrong, with a picture of each walk that it speaks of.
 * @param {{puzzle: Puzzle, name: string, rows: string, walks: Walk[]}} props
 */
function Pitfall({ puzzle, name, rows, walks }) {
  const board = fromRows(puzzle, rows.split("/"));
  return (
    <section>
      <h3>{tFor(board, `problem.${name}`)}</h3>
      <p>{tFor(board, `problem.${name}.why`)}</p>
      <div class="row">
        {walks.map((walk) => (
          <Thumbnail key={walk.moves} board={board} route={replay(board, walk)} pieceCell={32} />
        ))}
      </div>
    </section>
  );
}

/** @param {{puzzle: Puzzle}} props */
export function Statement({ puzzle }) {
  if (!puzzle.problem) return null;
  const { name, address, example, pitfall } = puzzle.problem;
  const { rows, output } = example;
  const samples = { input: [`${rows.length} ${rows[0].length}`, ...rows].join("\n"), output };
  return (
    <div class="statement">
      {Object.entries(samples).map(([part, sample]) => (
        <section key={part}>
          <h3>{t(`problem.${part}.title`)}</h3>
          <p>{tFor({ puzzle }, `problem.${part}`)}</p>
          <pre translate={false}>{sample}</pre>
        </section>
      ))}
      <section>
        <h3>{t("problem.limits.title")}</h3>
        <p>{tFor({ puzzle }, "problem.limits")}</p>
      </section>
      {pitfall && <Pitfall puzzle={puzzle} {...pitfall} />}
      <a class="button start" href={address} target="_blank" rel="noopener noreferrer">
        <Icon of={ExternalLink} />
        {t("problem.judge", { name })}
      </a>
    </div>
  );
}

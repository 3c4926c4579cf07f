import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../locales/index.js";
import { clamp } from "../model/camera.js";
import { walkText } from "../model/walks.js";
import { CopyButton } from "../ui/CopyButton.jsx";
import { Player } from "./Player.jsx";
import { playbackOf } from "./playback.js";
import "./moves.css";

const GROUP = 5;
/** So many moves need no scrolling. */
const FITTING = 40;

/** Playback lays out one block again, not the whole text. Its 60 groups fill whole lines at most widths. */
const BLOCK = 60 * GROUP;

/** @param {string} text @param {number} length */
function pieces(text, length) {
  return Array.from({ length: Math.ceil(text.length / length) }, (_, at) =>
    text.slice(at * length, (at + 1) * length),
  );
}

/** @param {string} block @param {number} move its place in the block, not counting spaces */
function withMark(block, move) {
  const at = move + Math.floor(move / GROUP);
  return (
    <div>
      {block.slice(0, at)}
      <mark>{block[at]}</mark>
      {block.slice(at + 1)}
    </div>
  );
}

/** Scrolls only the box: `scrollIntoView` would drag the page along on a phone.
 * @param {HTMLElement | null} box */
function revealMark(box) {
  const mark = box?.querySelector("mark");
  if (!box || !mark) return;
  const line = Number.parseFloat(getComputedStyle(box).lineHeight);
  const top = Math.floor(mark.offsetTop / line) * line;
  box.scrollTop = clamp(box.scrollTop, top + line - box.clientHeight, top);
}

/** A solution to step through, and its moves in groups of five.
 * @param {{board: Board, route: Route}} props */
export function Moves({ board, route }) {
  const { moves } = route.walk;
  const playback = playbackOf(route);
  const current = playback.step.value - 1;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const blocks = useMemo(() => pieces(moves, BLOCK).map((block) => pieces(block, GROUP).join(" ")), [moves]);
  useLayoutEffect(() => revealMark(box.current), [current]);

  return (
    <>
      {moves && (
        <Player playback={playback}>
          <CopyButton label={t("moves.copy")} text={walkText(board, route.walk)} isIcon />
        </Player>
      )}
      <section
        // A keyboard must be able to scroll it.
        tabIndex={moves.length > FITTING ? 0 : undefined}
        aria-label={t("moves")}
        class="moves"
        data-testid="moves"
        translate={false}
        ref={box}
      >
        {blocks.map((block, at) =>
          at === Math.floor(current / BLOCK) ? withMark(block, current % BLOCK) : <div>{block}</div>,
        )}
      </section>
    </>
  );
}

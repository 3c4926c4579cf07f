/** @import {Refusal} from "./loading.js" */
/** @import {Shot} from "./shots.js" */
/** @import {Tracing} from "./tracing.js" */
import { signal, useSignal } from "@preact/signals";
import { Camera, Check, Minus, Pencil, Plus, RotateCcw } from "lucide";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { createViewport } from "../../board/viewport.js";
import { gameName } from "../../board/wording.js";
import { ZoomButtons } from "../../board/Zoom.jsx";
import { t, tFor } from "../../locales/index.js";
import { isValidSide } from "../../model/edits.js";
import { PUZZLES } from "../../puzzles/index.js";
import { useSession, useUndo } from "../../session/context.js";
import { Button, Choice, IconButton, UndoButton } from "../../ui/controls.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { loadScreenshot, MOST_MEGAPIXELS } from "./loading.js";
import { Overlay, showFrame } from "./Overlay.jsx";
import { reading } from "./reader/read.js";
import { readGame } from "./reader/trail.js";
import { shotsOf } from "./shots.js";
import "./style.css";
import { createTracing, plainFrame } from "./tracing.js";

const TOOLS = /** @type {const} */ (["draw", "start"]);

/** @param {Blob} file @param {AbortSignal} ended @returns {Promise<Shot | Refusal | null>} */
async function look(file, ended) {
  const loaded = await loadScreenshot(file);
  if (typeof loaded === "string") return loaded;
  const steps = reading(loaded.pixels);
  while (!ended.aborted) {
    const step = steps.next();
    if (step.done)
      return { file, ...loaded, tracing: step.value && createTracing(loaded.pixels, step.value) };
    await new Promise((resolve) => setTimeout(resolve));
  }
  return null;
}

/** @param {{label: string, kind?: string, text?: "wide"}} props */
function PictureChooser(props) {
  const { showDialog } = useSession();
  return (
    <FileButton {...props} icon={Camera} accept="image/*" onPick={(file) => showDialog("screenshot", file)} />
  );
}

/**
 * Asks for a picture. In Draw, it reopens the one in hand instead, and another can be chosen there.
 * @param {Parameters<typeof PictureChooser>[0]} props
 */
export function ScreenshotButton(props) {
  const session = useSession();
  const shot = shotsOf(session).shot.value;
  if (!shot?.tracing || session.place.value.screen !== "draw") return <PictureChooser {...props} />;
  const reopen = () => session.showDialog("screenshot", shot.file);
  return <Button {...props} icon={Camera} label={t("screenshot.reopen")} onClick={reopen} />;
}

/**
 * For a position from a screenshot that has no solution: opens its level, with the trail as floor.
 * @param {{onShown: () => void}} props
 */
export function FromBeginning({ onShown }) {
  const shots = shotsOf(useSession());
  const level = shots.nextBeginning();
  if (!level) return null;
  const label = t(level.start ? "screenshot.beginning" : "screenshot.anyStart");
  const show = () => {
    shots.open(level);
    onShown();
  };
  return <Button icon={RotateCcw} label={label} kind="whole beginning" onClick={show} />;
}

/** @param {{axis: "rows" | "cols", tracing: Tracing}} props */
function Count({ axis, tracing }) {
  const count = tracing.frame.value[axis];
  /** @param {number} next */
  const set = (next) => isValidSide(next) && tracing.reread({ [axis]: next });
  return (
    <div class="row count">
      <IconButton icon={Minus} label={t(`screenshot.fewer.${axis}`)} onClick={() => set(count - 1)} />
      <label>
        <small>{t(`board.${axis}`)}</small>
        <input
          inputMode="numeric"
          value={count}
          onFocus={(event) => event.currentTarget.select()}
          onChange={({ currentTarget: field }) => {
            set(Number(field.value.normalize("NFKC")));
            field.value = String(tracing.frame.value[axis]);
          }}
        />
      </label>
      <IconButton icon={Plus} label={t(`screenshot.more.${axis}`)} onClick={() => set(count + 1)} />
    </div>
  );
}

/** @param {{canvas: HTMLCanvasElement, tracing: Tracing, viewport: Viewport, isReopened: boolean}} props */
function Corrections({ canvas, tracing, viewport, isReopened }) {
  const session = useSession();
  const tool = useSignal(/** @type {(typeof TOOLS)[number]} */ ("draw"));
  const board = tracing.board.value;
  const { puzzle, start } = board;
  const doubts = tracing.doubtful.value.length;
  useUndo(tracing);

  const use = () => shotsOf(session).use(tracing);
  const advice = tFor(board, tracing.justChosen.value ? "screenshot.chosen" : "screenshot.dots");

  return (
    <>
      <Overlay
        canvas={canvas}
        tracing={tracing}
        viewport={viewport}
        onPress={tool.value === "draw" ? tracing.toggle : tracing.placeStart}
      />
      <div class="corrections">
        <p role="status">
          {tool.value === "start" ? tFor(board, "screenshot.start") : advice}{" "}
          {doubts > 0 && t("screenshot.doubtful", { count: doubts })}{" "}
          {tool.value === "draw" &&
            puzzle.startFaces &&
            start &&
            !start.facing &&
            tFor(board, "screenshot.facing")}
        </p>
        <Button icon={Check} label={t("screenshot.use")} kind="primary use" onClick={use} />
        <div class="row">
          <Choice
            label={t("tool")}
            options={TOOLS.map((value) => ({ value, label: tFor(board, `tool.${value}`) }))}
            value={tool.value}
            onChoose={(value) => (tool.value = value)}
          />
          <UndoButton of={tracing} kind="push" />
        </div>
        <div class="row">
          <Count axis="rows" tracing={tracing} />
          <Count axis="cols" tracing={tracing} />
        </div>
        <Choice
          label={t("game")}
          options={PUZZLES.map((value) => ({ value, label: gameName({ puzzle: value, start }) }))}
          value={puzzle}
          onChoose={tracing.choose}
        />
        <div class="row zoom">
          <ZoomButtons viewport={viewport} />
        </div>
        {isReopened && <PictureChooser label={t("screenshot.another")} />}
      </div>
    </>
  );
}

/** @param {{shot: Shot, isReopened: boolean}} props */
function Traced({ shot, isReopened }) {
  const shots = shotsOf(useSession());
  const { canvas, pixels, tracing } = shot;
  const viewport = useMemo(() => createViewport(signal({ rows: canvas.height, cols: canvas.width })), []);
  // A dialog that reopens is filled before it has a size.
  const hasSize = viewport.stage.value.width > 0;
  useLayoutEffect(() => void (tracing && hasSize && showFrame(viewport, tracing.frame.value)), [hasSize]);
  const trace = () =>
    (shots.shot.value = { ...shot, tracing: createTracing(pixels, readGame(pixels, plainFrame(pixels))) });
  if (tracing)
    return <Corrections canvas={canvas} tracing={tracing} viewport={viewport} isReopened={isReopened} />;
  return (
    <>
      <Overlay canvas={canvas} tracing={null} viewport={viewport} onPress={() => {}} />
      <div class="corrections">
        <NoticeText notice={{ tone: "error", key: "screenshot.noBoard" }} />
        <Button icon={Pencil} label={t("screenshot.trace")} kind="primary" onClick={trace} />
        <PictureChooser label={t("screenshot.another")} />
      </div>
    </>
  );
}

/** @param {{subject: Blob}} props */
export function ScreenshotDialog({ subject: file }) {
  const { shot } = shotsOf(useSession());
  const refused = useSignal(/** @type {{file: Blob, why: Refusal} | null} */ (null));
  /** A picture in which no board was found does not take the place of the one in hand. */
  const boardless = useSignal(/** @type {Shot | null} */ (null));
  const isReopened = useMemo(() => shot.peek()?.file === file, [file]);
  useEffect(() => {
    if (isReopened) return;
    const work = new AbortController();
    look(file, work.signal).then((seen) => {
      if (work.signal.aborted) return;
      if (typeof seen === "string") refused.value = { file, why: seen };
      else (seen?.tracing ? shot : boardless).value = seen;
    });
    return () => work.abort();
  }, [file]);
  const shown = [shot.value, boardless.value].find((each) => each?.file === file);
  if (shown)
    return (
      <div class="tracing">
        <Traced shot={shown} isReopened={isReopened} />
      </div>
    );
  if (refused.value?.file !== file)
    return <NoticeText notice={{ tone: "busy", key: "screenshot.reading" }} />;
  const key = `screenshot.${refused.value.why}`;
  return (
    <>
      <NoticeText notice={{ tone: "error", key, values: { limit: MOST_MEGAPIXELS } }} />
      <PictureChooser label={t("screenshot.another")} />
    </>
  );
}

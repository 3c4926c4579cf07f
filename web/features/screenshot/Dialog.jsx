/** @import {Reading} from "./reader/cells.js" */
/** @import {Pixels} from "./reader/tones.js" */
/** @import {Refusal} from "./loading.js" */
/** @import {Tracing} from "./tracing.js" */
import { signal, useSignal } from "@preact/signals";
import { ArrowLeftRight, Camera, Check, Minus, Pencil, Plus } from "lucide";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { createViewport } from "../../board/viewport.js";
import { gameName } from "../../board/wording.js";
import { ZoomButtons } from "../../board/Zoom.jsx";
import { t, tFor } from "../../locales/index.js";
import { isValidSide } from "../../model/edits.js";
import { codeOf } from "../../model/link.js";
import { PUZZLES } from "../../puzzles/index.js";
import { useSession, useUndo } from "../../session/context.js";
import { Button, Choice, IconButton } from "../../ui/controls.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { loadScreenshot, MOST_MEGAPIXELS } from "./loading.js";
import { Overlay, showFrame } from "./Overlay.jsx";
import { readCells } from "./reader/cells.js";
import { reading } from "./reader/read.js";
import "./style.css";
import { createTracing, plainFrame } from "./tracing.js";

/** @typedef {{canvas: HTMLCanvasElement, pixels: Pixels, found: Reading | null}} Seen */

const TOOLS = /** @type {const} */ (["draw", "start"]);

/** @param {Blob} file @param {AbortSignal} ended @returns {Promise<Seen | Refusal | null>} */
async function look(file, ended) {
  const loaded = await loadScreenshot(file);
  if (typeof loaded === "string") return loaded;
  const steps = reading(loaded.pixels);
  while (!ended.aborted) {
    const step = steps.next();
    if (step.done) return { ...loaded, found: step.value };
    await new Promise((resolve) => setTimeout(resolve));
  }
  return null;
}

/** @param {{label: string, kind?: string, text?: "wide"}} props */
export function ScreenshotButton(props) {
  const { showDialog } = useSession();
  return (
    <FileButton {...props} icon={Camera} accept="image/*" onPick={(file) => showDialog("screenshot", file)} />
  );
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

/** @param {{canvas: HTMLCanvasElement, tracing: Tracing, viewport: Viewport}} props */
function Corrections({ canvas, tracing, viewport }) {
  const session = useSession();
  const tool = useSignal(/** @type {(typeof TOOLS)[number]} */ ("draw"));
  const board = tracing.board.value;
  const { puzzle, start } = board;
  const doubts = tracing.doubtful.value.length;
  useUndo(tracing);

  const code = codeOf(board);
  const use = () => session.draw(board, { drawing: session.saved.drawings.keep(code), isCopy: true });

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
          {tool.value === "start" ? tFor(board, "screenshot.start") : tFor(board, "screenshot.dots")}{" "}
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
          <Button icon={ArrowLeftRight} label={t("screenshot.swap")} kind="push" onClick={tracing.swap} />
        </div>
        <div class="row">
          <Count axis="rows" tracing={tracing} />
          <Count axis="cols" tracing={tracing} />
        </div>
        <Choice
          label={t("game")}
          options={PUZZLES.map((value) => ({ value, label: gameName({ puzzle: value, start }) }))}
          value={puzzle}
          onChoose={(value) => (tracing.puzzle.value = value)}
        />
        <div class="row zoom">
          <ZoomButtons viewport={viewport} />
        </div>
      </div>
    </>
  );
}

/** @param {Seen} props */
function Traced({ canvas, pixels, found }) {
  const tracing = useMemo(() => signal(found && createTracing(pixels, found)), []);
  const viewport = useMemo(() => createViewport(signal({ rows: canvas.height, cols: canvas.width })), []);
  useLayoutEffect(() => void (found && showFrame(viewport, found.frame)), []);
  if (tracing.value) return <Corrections canvas={canvas} tracing={tracing.value} viewport={viewport} />;
  return (
    <>
      <Overlay canvas={canvas} tracing={null} viewport={viewport} onPress={() => {}} />
      <div class="corrections">
        <NoticeText notice={{ tone: "error", key: "screenshot.noBoard" }} />
        <Button
          icon={Pencil}
          label={t("screenshot.trace")}
          kind="primary"
          onClick={() => (tracing.value = createTracing(pixels, readCells(pixels, plainFrame(pixels))))}
        />
        <ScreenshotButton label={t("screenshot.another")} />
      </div>
    </>
  );
}

/** @param {{subject: Blob}} props */
export function ScreenshotDialog({ subject: file }) {
  const outcome = useSignal(/** @type {{of: Blob, seen: Awaited<ReturnType<typeof look>>} | null} */ (null));
  useEffect(() => {
    const work = new AbortController();
    look(file, work.signal).then((seen) => {
      if (!work.signal.aborted) outcome.value = { of: file, seen };
    });
    return () => work.abort();
  }, [file]);
  const seen = outcome.value?.of === file && outcome.value?.seen;
  if (!seen) return <NoticeText notice={{ tone: "busy", key: "screenshot.reading" }} />;
  if (typeof seen !== "string")
    return (
      <div class="tracing">
        <Traced {...seen} />
      </div>
    );
  return (
    <>
      <NoticeText notice={{ tone: "error", key: `screenshot.${seen}`, values: { limit: MOST_MEGAPIXELS } }} />
      <ScreenshotButton label={t("screenshot.another")} />
    </>
  );
}

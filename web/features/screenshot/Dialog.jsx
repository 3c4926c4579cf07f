/** @import {Viewport} from "../../board/viewport.js" */
/** @import {Reading} from "./reader/cells.js" */
/** @import {Pixels} from "./reader/tones.js" */
/** @import {Tracing} from "./tracing.js" */
import { signal, useSignal } from "@preact/signals";
import { ArrowLeftRight, Camera, Check, Minus, Pencil, Plus } from "lucide";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { createViewport } from "../../board/viewport.js";
import { ZoomButtons } from "../../board/Zoom.jsx";
import { t, tFor } from "../../locales/index.js";
import { isValidSide } from "../../model/edits.js";
import { codeOf } from "../../model/link.js";
import { PUZZLES } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";
import { Button, Choice } from "../../ui/controls.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { loadPicture, MOST_MEGAPIXELS } from "./loading.js";
import { Overlay, showFrame } from "./Overlay.jsx";
import { readCells } from "./reader/cells.js";
import { reading } from "./reader/read.js";
import "./style.css";
import { createTracing, plainFrame } from "./tracing.js";

/** @typedef {{canvas: HTMLCanvasElement, pixels: Pixels, found: Reading | null}} Seen */

const TOOLS = /** @type {const} */ (["draw", "start"]);

/** @param {Blob} file @param {AbortSignal} ended @returns {Promise<Seen | "damaged" | "tooLarge" | null>} */
async function look(file, ended) {
  const picture = await loadPicture(file);
  if (typeof picture === "string") return picture;
  const steps = reading(picture.pixels);
  while (!ended.aborted) {
    const step = steps.next();
    if (step.done) return { ...picture, found: step.value };
    await new Promise((resolve) => setTimeout(resolve));
  }
  return null;
}

function AnotherPicture() {
  return (
    <FileButton
      icon={Camera}
      label={t("picture.another")}
      accept="image/*"
      onPick={useSession().showPicture}
    />
  );
}

/** @param {{axis: "rows" | "cols", tracing: Tracing}} props */
function Count({ axis, tracing }) {
  const count = tracing.frame.value[axis];
  /** @param {number} next */
  const set = (next) => isValidSide(next) && tracing.reread({ [axis]: next });
  return (
    <div class="row count">
      <Button
        icon={Minus}
        label={t(`picture.fewer.${axis}`)}
        text="never"
        kind="quiet"
        onClick={() => set(count - 1)}
      />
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
      <Button
        icon={Plus}
        label={t(`picture.more.${axis}`)}
        text="never"
        kind="quiet"
        onClick={() => set(count + 1)}
      />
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

  function use() {
    session.open(board, { drawing: session.saved.drawings.keep(codeOf(board)) });
    session.showDialog(null);
  }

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
          {tool.value === "start" ? tFor(puzzle, "picture.start") : tFor(puzzle, "picture.dots")}{" "}
          {doubts > 0 && t("picture.doubtful", { count: doubts })}{" "}
          {tool.value === "draw" &&
            puzzle.startFaces &&
            start &&
            !start.facing &&
            tFor(puzzle, "picture.facing")}
        </p>
        <Button icon={Check} label={t("picture.use")} kind="primary use" onClick={use} />
        <div class="row">
          <Choice
            label={t("tool")}
            options={TOOLS.map((value) => ({ value, label: tFor(puzzle, `tool.${value}`) }))}
            value={tool.value}
            onChoose={(value) => (tool.value = value)}
          />
          <Button icon={ArrowLeftRight} label={t("picture.swap")} kind="push" onClick={tracing.swap} />
        </div>
        <div class="row">
          <Count axis="rows" tracing={tracing} />
          <Count axis="cols" tracing={tracing} />
        </div>
        <Choice
          label={t("puzzle")}
          options={PUZZLES.map((value) => ({ value, label: tFor(value, "title") }))}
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
        <NoticeText notice={{ tone: "error", key: "picture.noBoard" }} />
        <Button
          icon={Pencil}
          label={t("picture.trace")}
          kind="primary"
          onClick={() => (tracing.value = createTracing(pixels, readCells(pixels, plainFrame(pixels))))}
        />
        <AnotherPicture />
      </div>
    </>
  );
}

export default function PictureDialog() {
  const file = useSession().picture.value;
  const outcome = useSignal(/** @type {{of: Blob, seen: Awaited<ReturnType<typeof look>>} | null} */ (null));
  useEffect(() => {
    const work = new AbortController();
    if (file)
      look(file, work.signal).then((seen) => {
        if (!work.signal.aborted) outcome.value = { of: file, seen };
      });
    return () => work.abort();
  }, [file]);
  const seen = outcome.value?.of === file && outcome.value?.seen;
  if (!seen) return <NoticeText notice={{ tone: "busy", key: "picture.reading" }} />;
  if (typeof seen !== "string")
    return (
      <div class="tracing">
        <Traced {...seen} />
      </div>
    );
  return (
    <>
      <NoticeText notice={{ tone: "error", key: `picture.${seen}`, values: { limit: MOST_MEGAPIXELS } }} />
      <AnotherPicture />
    </>
  );
}

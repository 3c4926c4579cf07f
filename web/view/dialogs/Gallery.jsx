import { useMemo } from "preact/hooks";
import { t } from "../../locales/index.js";
import gallery from "../../model/gallery.json";
import { decodeLink } from "../../model/link.js";
import { Thumbnail } from "../board/Thumbnail.jsx";
import { useApp } from "../context.js";

/** @param {{code: string, level: string}} props */
function Exhibit({ code, level }) {
  const { opening, dialog } = useApp();
  const { board } = useMemo(() => decodeLink(code), [code]);

  function open() {
    opening.openToPlay(board);
    dialog.value = null;
  }

  return (
    <button type="button" class="button" onClick={open}>
      <Thumbnail board={board} />
      {t(`level.${level}`)} <small>{t("size", { rows: board.rows, cols: board.cols })}</small>
    </button>
  );
}

/** Ready-made puzzles, which need no solver. Those of the chosen puzzle come first. */
export function Gallery() {
  const { puzzle } = useApp().generating.recipe.value;
  const ordered = [...gallery.filter((entry) => entry.puzzle === puzzle), ...gallery];
  return [...new Set(ordered.map(({ variant }) => variant))].map((variant) => (
    <section key={variant} aria-label={t(`gallery.${variant}`)}>
      <h3>{t(`gallery.${variant}`)}</h3>
      <div class="gallery">
        {gallery
          .filter((entry) => entry.variant === variant)
          .map(({ id, code, level }) => (
            <Exhibit key={id} code={code} level={level} />
          ))}
      </div>
    </section>
  ));
}

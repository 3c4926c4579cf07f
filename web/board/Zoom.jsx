import { Hand, Maximize, ZoomIn, ZoomOut } from "lucide";
import { t } from "../locales/index.js";
import { Button } from "../ui/controls.jsx";

export const ZOOM_STEP = 1.6;

/** @param {Viewport} viewport */
const lookOf = (viewport) =>
  /** @type {const} */ ({ text: "never", kind: "quiet", disabled: !viewport.zoomed.value });

/** @param {{viewport: Viewport}} props */
export function ZoomButtons({ viewport }) {
  const look = lookOf(viewport);
  return (
    <>
      <Button {...look} kind="quiet fit" icon={Maximize} label={t("zoom.fit")} onClick={viewport.fit} />
      <Button {...look} icon={ZoomOut} label={t("zoom.out")} onClick={() => viewport.zoomBy(1 / ZOOM_STEP)} />
      <Button
        {...look}
        icon={ZoomIn}
        label={t("zoom.in")}
        disabled={!viewport.canZoomIn.value}
        onClick={() => viewport.zoomBy(ZOOM_STEP)}
      />
    </>
  );
}

/** The zoom buttons, and a hand that makes a drag move the view.
 * @param {{viewport: Viewport}} props */
export function ZoomControls({ viewport }) {
  const { hand } = viewport;
  return (
    <div class="row zoom">
      <Button
        {...lookOf(viewport)}
        icon={Hand}
        label={t("tool.pan")}
        pressed={hand.value}
        onClick={() => viewport.setHand(!hand.value)}
      />
      <ZoomButtons viewport={viewport} />
    </div>
  );
}

/** @import {Viewport} from "./viewport.js" */
import { Hand, Maximize, ZoomIn, ZoomOut } from "lucide";
import { t } from "../locales/index.js";
import { Button } from "../ui/controls.jsx";

const ZOOM_STEP = 1.6;

/** @param {{viewport: Viewport}} props */
export function ZoomControls({ viewport }) {
  const { hand } = viewport;
  const look = /** @type {const} */ ({ text: "wide", kind: "quiet", disabled: !viewport.zoomed.value });
  return (
    <div class="row zoom">
      <Button
        {...look}
        icon={Hand}
        label={t("tool.pan")}
        pressed={hand.value}
        onClick={() => (hand.value = !hand.value)}
      />
      <Button {...look} kind="quiet fit" icon={Maximize} label={t("zoom.fit")} onClick={viewport.fit} />
      <Button {...look} icon={ZoomOut} label={t("zoom.out")} onClick={() => viewport.zoomBy(1 / ZOOM_STEP)} />
      <Button
        {...look}
        icon={ZoomIn}
        label={t("zoom.in")}
        disabled={!viewport.canZoomIn.value}
        onClick={() => viewport.zoomBy(ZOOM_STEP)}
      />
    </div>
  );
}

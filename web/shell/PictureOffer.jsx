import { Camera } from "lucide";
import { t } from "../locales/index.js";
import { useSession } from "../session/context.js";
import { FileButton } from "../ui/FileButton.jsx";

export function PictureOffer() {
  return (
    <FileButton
      icon={Camera}
      label={t("picture.offer")}
      note={t("picture.games")}
      accept="image/*"
      onPick={useSession().showPicture}
    />
  );
}

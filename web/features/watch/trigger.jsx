import { Eye } from "lucide";
import { t } from "../../locales/index.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";

export function WatchButton() {
  const session = useSession();

  async function begin() {
    session.showDialog(null);
    (await session.load(import("./WatchCard.jsx")))?.beginWatch(session);
  }

  return <Button icon={Eye} label={t("watch")} kind="start" onClick={begin} />;
}

// The page inside someone else's: one puzzle or pack, to play only. The solver starts with the first hint.

import { ExternalLink } from "lucide";
import { t } from "../../locales/index.js";
import { findLinkCode } from "../../model/link.js";
import { SessionContext, useSession } from "../../session/context.js";
import { Icon } from "../../ui/Icon.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { Dialogs } from "../Dialogs.jsx";
import { Toasts } from "../Notices.jsx";
import { Playing } from "../playing/Playing.jsx";

/** It opens on the same board of a pack. */
function FullPageLink() {
  const at = useSession().list.value?.at;
  return (
    <a
      class="button quiet text-never"
      href={`index.html#${findLinkCode(location.hash)}${at === undefined ? "" : `-${at + 1}`}`}
      target="_blank"
      rel="noopener"
      title={t("embed.open")}
      aria-label={t("embed.open")}
    >
      <Icon of={ExternalLink} />
    </a>
  );
}

/** @param {{session: Session}} props */
export function Embed({ session }) {
  const notice = session.notices.shown.value;
  if (session.place.value.screen !== "playing")
    return <main class="home">{notice && <NoticeText notice={notice} />}</main>;
  return (
    <SessionContext.Provider value={session}>
      <Playing exit={<FullPageLink />} />
      <Dialogs />
      {!session.dialog.value && <Toasts />}
    </SessionContext.Provider>
  );
}

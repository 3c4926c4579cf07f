// Play: choosing a puzzle.

import { CalendarDays, Plus } from "lucide";
import { Courses, FirstLevel, Today } from "../../features/levels/Cards.jsx";
import { Course, Days } from "../../features/levels/Shelves.jsx";
import { Continue } from "../../features/library/Dialog.jsx";
import { COURSES } from "../../levels/index.js";
import { t } from "../../locales/index.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";

function Choices() {
  const { saved, go, showDialog } = useSession();
  const count = saved.wins.count();
  const isNew = count === 0;
  return (
    <>
      <div class="features">
        {isNew && <FirstLevel />}
        <Today isMain={!isNew} />
      </div>
      <Continue />
      <Courses />
      <div class="row wrap">
        <Button icon={Plus} label={t("fresh.title")} onClick={() => showDialog("fresh")} />
        <Button
          icon={CalendarDays}
          label={t("levels.days")}
          onClick={() => go({ screen: "home", section: "days" })}
        />
        {!isNew && <b class="push">{t("home.won", { count })}</b>}
      </div>
    </>
  );
}

export function Home() {
  const { section = "" } = useSession().place.value;
  return (
    <main class="home">
      {section === "days" ? (
        <Days />
      ) : Object.hasOwn(COURSES, section) ? (
        <Course course={Number(section)} />
      ) : (
        <Choices />
      )}
    </main>
  );
}

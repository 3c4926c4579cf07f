/** @import {Language} from "./language.js" */
import { Languages, ListChecks } from "lucide";
import { LANGUAGES, t } from "../locales/index.js";
import { useSession } from "../session/context.js";
import { Button } from "../ui/controls.jsx";
import { Icon } from "../ui/Icon.jsx";

/** @param {{language: Language}} props */
function LanguagePicker({ language }) {
  return (
    <label class="button quiet push language">
      <Icon of={Languages} />
      <select
        aria-label={t("language")}
        value={language.chosen.value}
        onChange={(event) => language.choose(event.currentTarget.value)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** @param {{language: Language}} props */
export function Footer({ language }) {
  const { showDialog, isViewing } = useSession();
  return (
    <footer>
      <div class="row">
        {!isViewing.value && (
          <Button
            icon={ListChecks}
            label={t("check.title")}
            kind="quiet"
            onClick={() => showDialog("check")}
          />
        )}
        <LanguagePicker language={language} />
      </div>
      <p>
        {t("app.private")}{" "}
        <a href="THIRD-PARTY-NOTICES.txt" target="_blank" rel="noopener">
          {t("app.notices")}
        </a>
      </p>
    </footer>
  );
}

import { Languages, ListChecks } from "lucide-preact";
import { LANGUAGES, t } from "../locales/index.js";
import { useApp } from "./context.js";
import { Button } from "./controls.jsx";

function LanguagePicker() {
  const { language } = useApp();
  return (
    <label class="button quiet push language">
      <Languages />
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

export function Footer() {
  const { dialog } = useApp();
  return (
    <footer>
      <div class="row">
        <Button
          icon={ListChecks}
          label={t("check.title")}
          kind="quiet"
          onClick={() => (dialog.value = "check")}
        />
        <LanguagePicker />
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

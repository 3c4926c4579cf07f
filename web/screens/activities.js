// Every kind of activity: how the session treats it, and how it looks. A new kind needs a row here to type-check.

/** @import {Studying} from "../features/analyse/studies.js" */
/** @import {Checking} from "../features/check/checking.js" */
/** @import {Explaining} from "../features/hint/Explanation.jsx" */
/** @import {Hinting} from "../features/hint/hints.js" */
/** @import {Answering, Searching} from "../features/solve/solving.js" */
/** @import {Watching} from "../features/watch/watching.js" */
/** @import {Traits} from "../session/activity.js" */
import { STUDY_VIEW } from "../features/analyse/StudyCard.jsx";
import { CHECK_VIEW } from "../features/check/FindingCard.jsx";
import { WHY_VIEW } from "../features/hint/Explanation.jsx";
import { HINT_VIEW } from "../features/hint/HintCard.jsx";
import { ANSWER_VIEW, SEARCH_VIEW } from "../features/solve/Cards.jsx";
import { WATCH_VIEW } from "../features/watch/WatchCard.jsx";

/** @typedef {(Searching | Answering | Hinting | Explaining | Studying | Checking | Watching)["kind"]} Kind */

/** @type {Record<Kind, Traits & View<any>>} */
export const ACTIVITIES = {
  search: { ...SEARCH_VIEW, endsWithWalk: false, gives: "solution" },
  answer: { ...ANSWER_VIEW, endsWithWalk: false, gives: "solution" },
  // Each press of Hint counts itself, and a warning is free.
  hint: { ...HINT_VIEW, endsWithWalk: true, gives: null },
  why: { ...WHY_VIEW, endsWithWalk: false, gives: "hint" },
  study: { ...STUDY_VIEW, endsWithWalk: false, gives: "hint" },
  check: { ...CHECK_VIEW, endsWithWalk: true, gives: null },
  watch: { ...WATCH_VIEW, endsWithWalk: false, gives: "hint" },
};

/** @param {Activity} activity */
export const viewOf = ({ kind }) => ACTIVITIES[/** @type {Kind} */ (kind)];

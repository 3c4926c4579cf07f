// All of this feature that loads on first use.

import { addStrings } from "../../locales/index.js";
import "./HintCard.jsx";
import strings from "./strings/en.js";

export { explain } from "./Explanation.jsx";
export { hintsOf } from "./hints.js";

addStrings(strings);

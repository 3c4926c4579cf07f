// All of this feature that loads on first use.

import "./HintCard.jsx";

export { explain } from "./Explanation.jsx";
export { hintsOf } from "./hints.js";

// All of this feature, which loads on first use.

import "./style.css";

export { Banner, Boast } from "./Banner.jsx";
export { openNext, openToday, recognise } from "./levels.js";
export { Shelves as default } from "./Shelves.jsx";

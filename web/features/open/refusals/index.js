// Why the solver's reader refuses a text. These load when the first text is read.

import { addStrings } from "../../../locales/index.js";
import strings from "./strings/en.js";

addStrings(strings);

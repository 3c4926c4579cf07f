// Strings that several features share and the first screen does without, such as why a text is refused.

import { addStrings } from "../index.js";
import strings from "./strings/en.js";

addStrings(strings);

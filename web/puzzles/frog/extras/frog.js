import gallery from "./gallery.json" with { type: "json" };
import strings from "./strings/en.js";

/** @type {import("../../../model/puzzle.js").Extras} */
export default {
  strings,
  rulePictures: [
    { name: "jump", rows: "R.oo/.o../...o", moves: "R" },
    { name: "back", rows: ".o../.D.o/.o..", moves: "", barred: "U" },
    { name: "goal", rows: "R..o/..../.o.o", moves: "RDL" },
  ],
  gallery,
};

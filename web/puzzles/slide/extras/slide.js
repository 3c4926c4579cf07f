import { dotsFor } from "./dots.js";
import gallery from "./gallery.json" with { type: "json" };
import strings from "./strings/en.js";

/** @type {import("../../../model/puzzle.js").Extras} */
export default {
  strings,
  rulePictures: [
    { name: "slide", rows: "S..*/..../....", moves: "R" },
    { name: "trail", rows: "S.../..../*...", moves: "RDLU", barred: "U" },
    { name: "goal", rows: "S.../**../**..", moves: "RDLU" },
  ],
  gallery,
  dotsFor,
};

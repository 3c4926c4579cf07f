export default {
  "new.start": "Start",
  "new.fixed": "Fixed start",
  "new.free": "Free start",
  "new.difficulty": "Difficulty",
  "new.seed": "Seed",
  "new.random": "random",
  "new.badSeed": "A seed is a whole number of up to {limit} digits.",
  "new.promise": "Each has exactly one solution.",
  "new.generate": "Generate",
  "new.working": "Making a puzzle…",
  "level.easy": "Easy",
  "level.medium": "Medium",
  "level.hard": "Hard",
  "new.fresh": "Or make a fresh one",
  "error.cannot_generate":
    "No puzzle with exactly one solution was found at {rows} × {cols}. Try another size.",
};

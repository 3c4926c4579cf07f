// Model-translated.
export default {
  "new.start": "スタート",
  "new.fixed": "スタート固定",
  "new.free": "スタート自由",
  "new.difficulty": "難易度",
  "new.seed": "シード",
  "new.random": "ランダム",
  "new.badSeed": "シードは{limit}桁までの0以上の整数です。",
  "new.promise": "必ず唯一解になります。",
  "new.generate": "作成",
  "new.working": "パズルを作成中…",
  "level.easy": "やさしい",
  "level.medium": "ふつう",
  "level.hard": "むずかしい",
  "new.fresh": "または新しく作る",
  "error.cannot_generate":
    "{rows} × {cols}では唯一解のパズルが見つかりませんでした。別の大きさを試してください。",
};

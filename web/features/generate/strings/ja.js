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
  "level.showpiece": "大作",
};

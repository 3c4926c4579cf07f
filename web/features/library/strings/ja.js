// Model-translated.
export default {
  "library.recent": "最近の盤面",
  "library.samples": "例題",
  "library.drawings": "自分の盤面",
  "library.games": "プレイの記録",
  "library.boards": "{count}面",
  "library.won": "クリア済み",
  "library.name": "名前",
  "library.rename": "名前変更",
  "library.delete": "削除",
  "library.deleted": "{count}件を削除しました。",
  "library.unreadable":
    "{count}件は壊れているか、新しい版のgridwalkのものです。残してありますが、表示できません。",
  "library.archive": "バックアップと移行",
  "library.export": "すべて書き出す",
  "library.import": "読み込む",
  "library.archive.note":
    "作業はこのブラウザーだけに保存されます。1つのファイルにすべて入り、読み込んでも今あるものは消えません。",
  "library.lists": "パックと盤面のリスト",
};

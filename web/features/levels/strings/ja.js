// Model-translated.
export default {
  "levels.courses": "コース（ルールから難問まで）",
  "levels.days": "これまでの日替わり",
  "levels.earlier": "さらに前の週",
  "levels.progress": "{count}/{total}",
  "levels.level": "レベル{number}",
  "levels.place": "レベル{number}/{total}",
  "levels.previous": "前のパズル",
  "levels.later": "後のパズル",
  "levels.easy": "やさしい",
  "levels.medium": "ふつう",
  "levels.hard": "むずかしい",
  "levels.won": "クリア済み",
  "levels.streak": "{count}日連続",
  "levels.copy": "結果をコピー",
  "levels.asPack": "パックとして印刷・共有",
  "lesson.start": "スタートは自分で選びます。",
};

// Model-translated.
export default {
  "levels.courses": "코스: 규칙부터 어려운 문제까지",
  "levels.days": "지난 날의 퍼즐",
  "levels.earlier": "더 이전 주",
  "levels.progress": "{count}/{total}",
  "levels.level": "레벨 {number}",
  "levels.place": "레벨 {number}/{total}",
  "levels.previous": "이전 퍼즐",
  "levels.later": "다음 퍼즐",
  "levels.easy": "쉬움",
  "levels.medium": "보통",
  "levels.hard": "어려움",
  "levels.won": "성공",
  "levels.streak": "{count}일 연속",
  "levels.copy": "결과 복사",
  "levels.asPack": "팩으로 인쇄하거나 공유",
  "lesson.start": "시작 위치는 직접 고릅니다.",
};

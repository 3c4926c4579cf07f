// Model-translated.
export default {
  "new.start": "시작점",
  "new.fixed": "시작점 고정",
  "new.free": "시작점 자유",
  "new.difficulty": "난이도",
  "new.seed": "시드",
  "new.random": "무작위",
  "new.badSeed": "시드는 {limit}자리 이하의 음이 아닌 정수입니다.",
  "new.promise": "해는 항상 하나뿐입니다.",
  "new.generate": "만들기",
  "new.working": "퍼즐을 만드는 중…",
  "level.easy": "쉬움",
  "level.medium": "보통",
  "level.hard": "어려움",
  "new.fresh": "또는 새로 만들기",
  "error.cannot_generate":
    "{rows} × {cols} 크기에서는 해가 하나뿐인 퍼즐을 찾지 못했습니다. 다른 크기로 시도하세요.",
};

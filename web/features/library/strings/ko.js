// Model-translated.
export default {
  "library.recent": "최근 보드",
  "library.samples": "예제",
  "library.drawings": "내 보드",
  "library.games": "내 게임",
  "library.boards": "보드 {count}개",
  "library.won": "성공",
  "library.name": "이름",
  "library.rename": "이름 변경",
  "library.delete": "삭제",
  "library.deleted": "{count}개를 삭제했습니다.",
  "library.unreadable":
    "{count}개는 손상되었거나 더 새로운 gridwalk의 것입니다. 남겨 두었지만 표시할 수 없습니다.",
  "library.archive": "백업과 옮기기",
  "library.export": "모두 내보내기",
  "library.import": "가져오기",
  "library.archive.note":
    "작업은 이 브라우저에만 저장됩니다. 파일 하나에 모두 담기며, 가져와도 지금 있는 것은 지워지지 않습니다.",
  "library.lists": "팩과 보드 목록",
};

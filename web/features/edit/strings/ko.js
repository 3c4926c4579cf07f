// Model-translated.
export default {
  "stage.edit": "방향키로 커서를 옮기고 스페이스로 도구를 씁니다. Shift+방향키로 선을 그립니다.",
  tool: "도구",
  "tool.start": "시작점",
  "guide.pan": "드래그해서 화면을 옮깁니다.",
  "facing.U": "위",
  "facing.R": "오른쪽",
  "facing.D": "아래",
  "facing.L": "왼쪽",
  "facing.any": "자유",
  "start.remove": "없애기",
  "press.click": "클릭",
  "press.tap": "탭",
  "guide.start": "{press}해 시작점을 고정하고, 한 번 더 하면 풀립니다.",
  "guide.then": "그다음 ‘풀기’ 또는 ‘플레이’.",
};

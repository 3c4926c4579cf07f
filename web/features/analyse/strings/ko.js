// Model-translated.
export default {
  "verdict.checking": "확인 중…",
  "verdict.blank": "아직 풀 것이 없습니다",
  "verdict.none": "해 없음",
  "verdict.one": "해가 하나뿐입니다",
  "verdict.several": "해가 여러 개입니다",
  "verdict.some": "해가 적어도 하나 있습니다",
  "verdict.some.note": "다른 해가 있는지는 아직 모릅니다.",
  "verdict.unknown": "아직 알 수 없음",
  "verdict.unknown.note": "지금까지의 탐색으로는 해를 찾지 못했고, 없다고 단정할 수도 없습니다.",
  "verdict.lookLonger": "더 찾아보기",
  "verdict.stop": "그만 찾기",
  "repair.solvable": "풀리게 고치기",
  "repair.unique": "유일해로 고치기",
  starts: "풀리는 시작점 보기",
  compare: "해 비교하기",
  "grade.hardest":
    "가장 어려운 잘못된 선택은 {row}행 {col}열이며, 배제하려면 {count}가지 수순을 읽어야 합니다.",
  "grade.hardestAtLeast":
    "{row}행 {col}열의 잘못된 선택은 배제하려면 {count}가지 이상의 수순을 읽어야 합니다.",
  "grade.noChoice": "고를 곳이 없습니다.",
  "grade.noChoiceButStart": "시작 위치만 찾으면 그다음은 외길입니다.",
  slips: "게임에서 옮긴 보드라면 잘못 옮긴 곳이 없는지 확인하세요.",
  "slips.marked": "? 표시가 있는 {count}칸 중 하나를 바꾸면 풀립니다.",
  "slips.many": "‘풀기’를 누르면 하나만 바꿔도 풀리는 {count}칸이 표시됩니다.",
  "slips.none": "한 칸만으로는 고쳐지지 않습니다. 크기와 시작 위치를 확인하거나 레벨을 다시 시작하세요.",
};

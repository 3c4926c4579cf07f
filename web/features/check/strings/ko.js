// Model-translated.
export default {
  "check.label": "내 경로 또는 프로그램이 출력한 이동 순서",
  "check.legend":
    "RDLU처럼 씁니다. 3행 4열에서 시작하려면 3,4:RDLU입니다. Mortal Coil의 path나 qpath도 됩니다.",
  "check.submit": "검사",
  "check.valid": "올바른 경로입니다 ({count}번 이동)",
  "check.illegal": "{number}번째 이동이 규칙 위반입니다",
  "check.illegal.note": "{row}행 {col}열에서의 {move} 이동입니다.",
  "check.left": "{count}칸이 남았습니다",
  "check.left.note": "규칙을 어긴 이동은 없습니다. 첫 표시는 {row}행 {col}열입니다.",
  "check.badStart": "시작점이 잘못되었습니다",
  "check.start_outside": "{row}행 {col}열은 보드 밖입니다.",
  "check.wrong_start": "{row}행 {col}열에서 시작해야 합니다.",
  "check.start_blocked": "{row}행 {col}열에는 설 수 없습니다.",
  "check.otherBoard": "다른 보드의 링크입니다. 그 보드를 열려면 이 입력란 밖에 붙여 넣으세요.",
  "error.answer_without_start": "Mortal Coil의 답에는 x=0&y=0&path=RDLU 처럼 시작점이 필요합니다.",
  "error.bad_move": "{move} 문자는 이동이 아닙니다. U, R, D, L로 쓰세요.",
  "error.no_start": "이 보드에는 시작점이 없으므로 3,4:RDLU처럼 시작점도 써야 합니다.",
  "error.link_without_walk": "이 링크에는 보드만 있고 경로가 없습니다.",
};

// Model-translated.
export default {
  "open.label": "링크를 붙여 넣거나 보드를 입력하세요",
  "open.submit": "보드 열기",
  "open.reading": "보드를 읽는 중…",
  "open.noSolver": "보드 텍스트를 읽는 솔버가 작동하지 않습니다. 다시 시도하거나 링크를 여세요.",
  "open.file": "파일 선택",
  "open.formats": "온라인 저지 입력, 스프레드시트 셀, puzz.link, Mortal Coil도 열 수 있습니다.",
  "pager.place": "보드 {number}/{total}",
  "pager.previous": "이전 보드",
  "pager.next": "다음 보드",
};

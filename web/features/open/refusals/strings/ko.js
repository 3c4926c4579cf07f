// Model-translated.
export default {
  "error.no_board": "이 텍스트에는 보드가 없습니다.",
  "error.bad_size": "크기 줄에는 행 수와 열 수, 두 수를 씁니다.",
  "error.swapped_size":
    "크기 줄은 {rows}행 {cols}열인데 실제로는 {cols}행 {rows}열입니다. 행 수를 먼저 쓰세요.",
  "error.row_length": "이 행은 {expected}칸이어야 하는데 {found}칸입니다.",
  "error.missing_rows": "{expected}행짜리 보드가 {found}행에서 끝납니다.",
  "error.extra_row": "크기 줄에 적힌 {expected}행보다 행이 많습니다.",
  "error.bad_cell": "{cell} 문자는 칸으로 쓸 수 없습니다. 쓸 수 있는 문자: {allowed}",
  "error.mixed_puzzles":
    "{cell} 문자와 {other_line}번째 줄 {other_column}번째의 {other} 문자는 서로 다른 퍼즐의 것입니다.",
  "error.two_starts": "시작점이 두 개입니다. 첫 번째는 {other_line}번째 줄 {other_column}번째 글자입니다.",
  "error.bad_encoding": "인코딩을 알 수 없습니다. UTF-8로 저장하세요.",
  "error.unknown_puzzle": "{puzzle} 퍼즐은 없습니다. 고를 수 있는 것: {allowed}",
  "error.too_many_rows": "보드의 행 수가 한도({limit})를 넘습니다.",
  "error.cell_count": "보드 문자열은 {expected}칸이어야 하는데 {found}칸입니다.",
  "error.too_many_cols": "이 행의 칸 수가 한도({limit})를 넘습니다.",
  "error.not_text": "텍스트 파일이 아닙니다. 보드를 일반 텍스트나 CSV로 저장하세요.",
  "error.zeros_and_ones":
    "숫자로는 어느 칸이 무엇인지 알 수 없습니다. 빈칸(.)과 벽(*), 또는 물(.)과 잎(o)으로 쓰고 시작점은 S로 쓰세요.",
  "error.unclear_spaces": "이 공백이 칸인지, 간격이나 여백인지 알 수 없습니다. 빈칸마다 점(.)을 쓰세요.",
  "error.size_order":
    "크기가 너비부터 적혔을 수 있어 한 행이 {first}칸인지 {second}칸인지 알 수 없습니다. 행마다 줄을 바꾸세요.",
  "error.title_size": "이 제목 아래의 보드는 {rows}행 {cols}열로, 제목에 적힌 크기와 다릅니다.",
  "error.two_sizes": "이 칸들에 맞는 크기가 두 가지입니다. 너비와 높이를 하나씩만 남기세요.",
  "error.missing_field": "이 칸들에는 x=4&y=2&board=...X.... 처럼 너비와 높이가 필요합니다.",
  "error.start_field": "시작점이 칸과 따로 적혀 있습니다. 그 칸에 S를 쓰세요.",
  "error.stray_line": "이 줄이 보드 중간에 있습니다. 줄을 지우거나 보드마다 크기 줄을 넣으세요.",
  "error.cells_amid_text": "이 줄에는 칸이 다른 글과 섞여 있습니다. 행마다 따로 한 줄에 쓰세요.",
  "error.only_a_walk": "Mortal Coil의 답입니다. 경로만 있고 보드는 없습니다.",
  "error.blank_line": "보드 중간에 빈 줄이 있습니다. 빈 줄을 지우거나 보드마다 크기 줄을 넣으세요.",
  "error.empty_cell": "다른 셀에는 점이 있는데 이 행의 {cell}번째 셀은 비어 있습니다.",
  "error.empty_row":
    "이 빈 행이 보드의 일부인지 구분 줄인지 알 수 없습니다. 제목을 지우거나 크기 줄을 넣으세요.",
  "error.case_count": "이 줄에는 보드가 {expected}개라고 되어 있지만 입력에는 {found}개가 있습니다.",
  "error.missing_size": "보드가 여러 개이면 각각 크기 줄이 필요합니다.",
  "error.bad_list": "행 목록에는 따옴표로 감싼 문자열만 넣고 괄호로 닫아야 합니다.",
  "error.bad_json": "JSON이 잘렸거나 형식이 잘못되었습니다.",
  "error.json_without_board": "이 JSON에는 행 목록이 담긴 ‘board’가 없습니다.",
  "error.unknown_link": "gridwalk, puzz.link, Mortal Coil의 링크가 아닙니다.",
  "error.puzzlink_other": "{type} 퍼즐입니다. goishi(히로이모노)만 열 수 있습니다.",
  "error.puzzlink_damaged": "puzz.link 주소가 잘렸거나 바뀌었습니다. 전체를 다시 복사하세요.",
};

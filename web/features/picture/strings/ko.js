// Model-translated.
export default {
  "picture.reading": "보드를 찾는 중입니다. 그림은 기기 밖으로 나가지 않습니다.",
  "picture.noBoard": "이 그림에서 보드를 찾지 못했습니다. 지금 보드는 그대로입니다.",
  "picture.damaged":
    "이 그림은 손상되었거나 이 브라우저가 읽을 수 없는 형식입니다. 지금 보드는 그대로입니다.",
  "picture.tooLarge":
    "이 그림은 한도({limit}메가픽셀)를 넘습니다. 보드 부분만 잘라 내세요. 지금 보드는 그대로입니다.",
  "picture.another": "다른 그림 고르기",
  "picture.trace": "직접 따라 그리기",
  "picture.use": "이 보드 사용",
  "picture.swap": "서로 바꾸기",
  "picture.dots": "칸을 눌러 고치거나 모서리를 끄세요.",
  "picture.start": "시작 칸을 누르세요. 다시 누르면 해제됩니다.",
  "picture.doubtful": "테두리가 있는 {count}칸은 확실하지 않습니다.",
  "picture.stage": "그림. 화살표 키로 커서를 옮기고, 스페이스로 그 칸을 고칩니다.",
  "picture.fewer.rows": "행 줄이기",
  "picture.more.rows": "행 늘리기",
  "picture.fewer.cols": "열 줄이기",
  "picture.more.cols": "열 늘리기",
  "picture.corner.top.left": "왼쪽 위 모서리",
  "picture.corner.top.right": "오른쪽 위 모서리",
  "picture.corner.bottom.left": "왼쪽 아래 모서리",
  "picture.corner.bottom.right": "오른쪽 아래 모서리",
  "picture.facing": "시작 칸을 누르면 방향이 바뀝니다.",
};

// Model-translated.
export default {
  "share.puzzle": "문제",
  "share.puzzleCopy": "링크 복사",
  "share.solution": "문제와 풀이",
  "share.solutionCopy": "풀이 링크 복사",
  "share.game": "문제와 지금까지의 경로",
  "share.gameCopy": "이어 하기 링크 복사",
  "share.text": "보드 텍스트",
  "share.textCopy": "텍스트 복사",
  "share.dropsStart": "이 형식에는 시작점을 담을 수 없어 뺐습니다.",
  "share.bare":
    "이 페이지는 내 컴퓨터의 파일이라 링크가 코드로만 되어 있습니다. 받은 사람은 자신의 gridwalk 페이지나 ‘열기’에 코드를 붙여 넣으면 됩니다.",
  picture: "이미지",
  "picture.svg": "SVG 저장",
  "picture.png": "PNG 저장",
  "picture.solution": "풀이 포함",
  "picture.unsolved": "풀이를 넣으려면 먼저 ‘풀기’를 누르세요.",
  "picture.failed": "브라우저가 이미지를 만들지 못했습니다.",
  "share.pack": "팩 전체 공유",
};

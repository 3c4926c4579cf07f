// Model-translated.
export default {
  "follow.back": "한 수 뒤로",
  "follow.restart": "처음부터",
  "follow.next": "다음 수",
  "follow.place": "{total}수 중 {number}수: {direction}",
  "follow.end": "마지막 수였습니다.",
  "follow.guide": "게임에서 그 수를 둔 뒤 화살표를 누르세요. 경로를 누르면 그곳으로 이동합니다.",
  "follow.stage": "풀이. 화살표 키로 한 수씩 넘깁니다.",
};

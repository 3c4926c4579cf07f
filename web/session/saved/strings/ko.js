// Model-translated.
export default {
  "archive.done": "{count}개를 가져왔습니다. ‘열기’에 있습니다.",
  "archive.partly": "{count}개를 가져왔습니다. {lost}개는 파일에서 손상되어 제외했습니다.",
  "archive.damaged": "‘모두 내보내기’로 만든 파일이 아니거나 중간에 잘렸습니다. 아무것도 바꾸지 않았습니다.",
  "archive.newer": "더 새로운 gridwalk에서 만든 파일입니다. 새로 고치거나 업데이트하세요.",
};

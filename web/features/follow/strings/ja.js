// Model-translated.
export default {
  "follow.back": "1手戻る",
  "follow.restart": "最初から",
  "follow.next": "次の手",
  "follow.place": "{total}手中{number}手目：{direction}",
  "follow.end": "これで最後の手です。",
  "follow.guide": "ゲームでその手を指してから、矢印をタップします。経路をタップすると、そこへ移ります。",
  "follow.stage": "解答。矢印キーで1手ずつ進みます。",
};

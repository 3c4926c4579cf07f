// Model-translated.
export default {
  "stage.edit": "矢印キーでカーソルを動かし、スペースでツールを使います。Shift+矢印で線を引けます。",
  tool: "ツール",
  "tool.start": "スタート",
  "guide.pan": "ドラッグで表示を動かします。",
  "facing.U": "上",
  "facing.R": "右",
  "facing.D": "下",
  "facing.L": "左",
  "facing.any": "自由",
  "start.remove": "取り除く",
  "press.click": "クリック",
  "press.tap": "タップ",
  "guide.start": "{press}でスタートを固定し、もう一度で解除します。",
  "guide.then": "次に「解く」か「プレイ」へ。",
};

// Model-translated.
export default {
  "title.slide": "Full Board",
  "rule.slide": "벽이나 지나온 칸에 막힐 때까지 미끄러집니다. 가장 적은 이동으로 모든 칸을 지나세요.",
  "cell.closed.slide": "{row}행 {col}열: 벽.",
  "cell.open.slide": "{row}행 {col}열: 빈칸.",
  "tool.draw.slide": "벽",
  "reason.empty.slide": "보드가 모두 벽입니다. 먼저 벽을 지우세요.",
  "reason.split.slide": "표시된 {count}칸이 벽에 막혀 나머지와 떨어져 있습니다.",
  "reason.dead_ends.slide":
    "표시된 {count}칸은 막다른 칸입니다. 막다른 칸은 시작이나 끝만 될 수 있으므로 2개까지만 가능합니다.",
  "reason.dead_ends.fixed.slide":
    "표시된 칸은 막다른 칸입니다. 이 시작점에서는 그중 한 곳에서만 끝낼 수 있습니다.",
  "reason.colours.slide":
    "보드를 체스판처럼 칠하면 경로는 한 칸마다 색이 바뀝니다. 그런데 표시된 색은 {count}칸이고 다른 색은 {rest}칸뿐입니다.",
  "reason.dead_end_colour.slide":
    "표시된 막다른 칸은 시작이나 끝이어야 합니다. 그런데 체스판처럼 칠하면 경로는 한 칸마다 색이 바뀌므로, 색의 개수가 맞지 않습니다.",
  "reason.start_colour.slide":
    "보드를 체스판처럼 칠하면 경로는 한 칸마다 색이 바뀌므로 더 많은 색에서 시작해야 합니다. 이 시작점은 더 적은 색입니다.",
  "play.place.note.slide": "아무 빈칸이나 눌러 공을 놓으세요.",
  "refusal.border.slide": "보드의 가장자리에 막혀 있습니다.",
  "refusal.wall.slide": "벽에 막혀 있습니다.",
  "refusal.trail.slide": "이미 지나온 칸에 막혀 있습니다.",
  "refusal.no_start.slide": "먼저 시작할 빈칸을 누르세요.",
  "refusal.bad_start.slide": "벽에서는 시작할 수 없습니다.",
  "refusal.not_in_line.slide": "공은 같은 행이나 열로만 미끄러집니다.",
  "game.fixed.slide": "Full Board",
  "alias.fixed.slide": "Longcat",
  "game.free.slide": "Full Board",
  "alias.free.slide": "Mortal Coil",
  "guide.draw.slide": "{press}하거나 드래그해 벽을 놓거나 지우세요.",
};

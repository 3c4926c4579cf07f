// Model-translated.
export default {
  "title.slide": "Full Board",
  "rule.slide": "벽이나 지나온 칸에 막힐 때까지 미끄러집니다. 가장 적은 이동으로 모든 칸을 지나세요.",
  "cell.closed.slide": "{row}행 {col}열: 벽.",
  "cell.open.slide": "{row}행 {col}열: 빈칸.",
  "rule.slide.slide": "공은 벽이나 가장자리에 막힐 때까지 미끄러집니다.",
  "rule.trail.slide": "이미 지나온 칸 앞에서도 멈춥니다.",
  "rule.goal.slide": "가장 적은 이동으로 모든 빈칸을 지나야 합니다.",
  "rule.names.slide":
    "백준(BOJ) 9944번. 이동 횟수를 따지지 않으면 Mortal Coil, 시작점을 고정하면 Longcat입니다.",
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
  "hint.move.U.slide": "다음은 위로",
  "hint.move.R.slide": "다음은 오른쪽으로",
  "hint.move.D.slide": "다음은 아래로",
  "hint.move.L.slide": "다음은 왼쪽으로",
  "repair.legend.slide": "+는 벽 추가, −는 삭제입니다.",
  "open.legend.slide": ". 빈칸   * 벽   S 시작점",
  "share.coilExport": "Mortal Coil 형식으로 내보내기",
  "share.coil": "Coil 보드",
  "share.coilCopy": "Coil 보드 복사",
  "game.fixed.slide": "Full Board",
  "alias.fixed.slide": "Longcat",
  "game.free.slide": "Full Board",
  "alias.free.slide": "Mortal Coil",
  "guide.draw.slide": "{press}하거나 드래그해 벽을 놓거나 지우세요.",
  "fault.dead_ends.slide": "막다른 곳이 {count}곳 생기는데, 공이 끝낼 수 있는 곳은 하나뿐입니다",
  "fault.colours.slide": "체스판에서 표시된 색의 칸이 너무 많아 두 색을 번갈아 지날 수 없습니다",
  "fault.dead_end_colour.slide": "막다른 곳에서 끝내야 하는데, 체스판에서 마지막 칸은 다른 색이어야 합니다",
  "fault.rooms.slide": "문이 하나뿐인 방이 두 개 생기는데, 공은 한쪽에서만 끝낼 수 있습니다",
  "fault.corridor_colour.slide":
    "통로가 만나 표시된 칸 중 하나에서 끝내야 하는데, 체스판에서 마지막 칸은 다른 색이어야 합니다",
  "fault.junction.slide": "통로 세 개가 만나 그중 하나에서 끝내야 하는데, 표시된 다른 곳에서도 끝내야 합니다",
  "fault.two_corridors.slide":
    "공 옆에 통로가 두 개 생겨 가지 않은 쪽에서 끝내야 하는데, 표시된 다른 곳에서도 끝내야 합니다",
};

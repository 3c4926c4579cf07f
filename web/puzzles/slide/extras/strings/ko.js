// Model-translated.
export default {
  "rule.slide.slide": "공은 벽이나 가장자리에 막힐 때까지 미끄러집니다.",
  "rule.trail.slide": "이미 지나온 칸 앞에서도 멈춥니다.",
  "rule.goal.slide": "가장 적은 이동으로 모든 빈칸을 지나야 합니다.",
  "rule.names.slide":
    "백준(BOJ) 9944번. 이동 횟수를 따지지 않으면 Mortal Coil, 시작점을 고정하면 Longcat입니다.",
  "hint.move.U.slide": "다음은 위로",
  "hint.move.R.slide": "다음은 오른쪽으로",
  "hint.move.D.slide": "다음은 아래로",
  "hint.move.L.slide": "다음은 왼쪽으로",
  "repair.legend.slide": "+는 벽 추가, −는 삭제입니다.",
  "open.legend.slide": ". 빈칸   * 벽   S 시작점",
  "share.coilExport": "Mortal Coil 형식으로 내보내기",
  "share.coil": "Coil 보드",
  "share.coilCopy": "Coil 보드 복사",
  "fault.dead_ends.slide": "막다른 곳이 {count}곳 생기는데, 공이 끝낼 수 있는 곳은 하나뿐입니다",
  "fault.colours.slide": "체스판에서 표시된 색의 칸이 너무 많아 두 색을 번갈아 지날 수 없습니다",
  "fault.dead_end_colour.slide":
    "막다른 곳에서 끝내야 하는데, 체스판의 두 색을 번갈아 지나므로 마지막 칸은 점이 있는 칸이어야 합니다",
  "fault.rooms.slide": "문(점이 있는 칸)이 하나뿐인 방이 두 개 생기는데, 공은 한쪽에서만 끝낼 수 있습니다",
  "fault.corridor_colour.slide":
    "통로가 만나 표시된 칸 중 하나에서 끝내야 하는데, 체스판의 두 색을 번갈아 지나므로 마지막 칸은 점이 있는 칸이어야 합니다",
  "fault.junction.slide":
    "점이 있는 통로 세 개가 만나 그중 하나에서 끝내야 하는데, 표시된 다른 곳에서도 끝내야 합니다",
  "fault.two_corridors.slide":
    "공 옆에 점이 있는 통로가 두 개 생겨 가지 않은 쪽에서 끝내야 하는데, 표시된 다른 곳에서도 끝내야 합니다",
  "picture.dots.slide": "점은 벽이며, 지나간 자국도 벽입니다. 칸을 눌러 고치거나 모서리를 끄세요.",
  "lesson.split.slide": "지나간 자국은 벽이 됩니다. 남은 칸을 둘로 나누지 마세요. 일부러 틀려 보세요.",
  "lesson.dead_ends.slide":
    "들어가는 길이 하나뿐인 칸은 막다른 곳이라 마지막이어야 합니다. 두 번째를 만들지 마세요.",
  "lesson.dead_end_colour.slide":
    "체스판을 떠올리세요. 한 칸마다 색이 바뀌므로 마지막 칸의 색은 정해져 있고, 다른 색의 막다른 곳이 생기면 풀 수 없습니다.",
  "paper.free.slide":
    "아무 흰 칸에서 시작해 모든 흰 칸을 지나는 선 하나를 그리세요. 벽, 테두리, 선 자신에 막혔을 때만 꺾을 수 있습니다.",
  "paper.fixed.slide":
    "동그라미에서 시작해 모든 흰 칸을 지나는 선 하나를 그리세요. 벽, 테두리, 선 자신에 막혔을 때만 꺾을 수 있습니다.",
  "lesson.rule.slide": "벽이나 지나간 자국에 막힐 때까지 미끄러집니다. 모든 칸을 지나세요.",
};

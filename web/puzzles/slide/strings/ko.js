// Model-translated.

export default {
  "alias.free.slide": "Mortal Coil과 같은 규칙",
  "cell.closed.slide": "{row}행 {col}열: 벽.",
  "cell.open.slide": "{row}행 {col}열: 빈칸.",
  "cut.colours.code.slide": "same = 지금과 같은 색의 남은 칸\nif count(same) != count(남은 칸) // 2:\n  포기",
  "cut.colours.why.slide":
    "보드를 체스판처럼 칠합니다. 한 칸마다 색이 바뀌므로, 남은 칸의 절반은 지금 칸과 같은 색이어야 합니다.",
  "cut.corridor_colour.code.slide": "for 갈림길:\n  if 통로의 색 != last:\n    포기",
  "cut.corridor_colour.why.slide":
    "통로는 이웃이 둘인 칸입니다. 통로의 갈림길에서는 하나가 마지막으로 남으므로, 마지막 칸의 색이어야 합니다.",
  "cut.dead_end_colour.code.slide":
    "last = 남은 칸이 짝수면 지금 색,\n  홀수면 반대 색\nif 막다른 곳의 색 != last: 포기",
  "cut.dead_end_colour.why.slide":
    "남은 칸 수로 마지막 칸의 색(점)이 정해집니다. 막다른 곳은 그 색이어야 합니다.",
  "cut.dead_ends.code.slide":
    "# 지금 칸도 이웃으로 센다\nends = 빈 이웃이 2개 미만인 칸\nif count(ends) > 1: 포기",
  "cut.dead_ends.why.slide":
    "입구가 하나인 칸에서는 나올 수 없으므로 마지막이어야 합니다. 마지막은 하나뿐입니다.",
  "cut.junction.code.slide": "for 통로 셋에 닿은 칸:\n  if 다른 곳에 함정이 있음:\n    포기",
  "cut.junction.why.slide":
    "통로 셋이 만나면 그중 하나에서 끝내야 합니다. A 같은 함정이 또 있으면 실패입니다.",
  "cut.split.code.slide": "남은 한 칸에서 플러드 필\nif 못 채운 칸이 있음:\n  포기",
  "cut.split.why.slide": "남은 칸이 둘로 나뉘면 한쪽만 지날 수 있습니다.",
  "cut.stuck.why.free.slide":
    "각 시작점에서 수를 차례로 시도하고, 막히면 되돌립니다. 여기서는 첫 해에서 멈추지만 채점기는 최소 횟수를 요구하므로, 풀이는 탐색을 계속해야 합니다. 아래 규칙은 모두 더 일찍 포기할 근거입니다.",
  "cut.two_corridors.code.slide": "if 옆에 통로가 둘이고\n  다른 곳에 함정이 있음:\n    포기",
  "cut.two_corridors.why.slide":
    "옆에 통로가 둘이면 고르지 않은 쪽이 마지막이 됩니다. A 같은 함정이 또 있으면 실패입니다.",
  "fault.colours.slide": "표시된 {count}칸은 너무 많습니다. 표시된 칸은 한 칸 걸러서만 밟을 수 있습니다",
  "fault.corridor_colour.slide":
    "표시된 칸 중 하나가 막다른 곳이 됩니다. 하지만 한 칸 걸러 점을 밟으므로, 세어 보면 마지막은 점이 있는 칸입니다",
  "fault.dead_end_colour.slide":
    "점이 없는 막다른 곳이 생깁니다. 하지만 한 칸 걸러 점을 밟으므로, 세어 보면 마지막은 점이 있는 칸입니다",
  "fault.junction.slide": "갈림길에서 점 중 하나가 막다른 곳이 됩니다. A도 들어가면 나올 수 없습니다",
  "fault.two_corridors.slide": "점 중에서 고르지 않은 쪽이 막다른 곳이 됩니다. A도 들어가면 나올 수 없습니다",
  "fix.adds.slide": "벽 {count}개를 더하면 풀립니다",
  "game.fixed.slide": "Longcat",
  "game.free.slide": "Full Board",
  "guide.draw.slide": "{press}하거나 드래그해 벽을 놓거나 지우세요.",
  "hint.move.D.slide": "다음은 아래로",
  "hint.move.L.slide": "다음은 왼쪽으로",
  "hint.move.R.slide": "다음은 오른쪽으로",
  "hint.move.U.slide": "다음은 위로",
  "judge.refused.slide":
    "{number}번 보드는 시작점이 고정되어 있지만, 채점용 보드에는 시작점이 없습니다. 그리기에서 Full Board를 고르면 없앨 수 있습니다.",
  "lesson.brake.slide": "지나온 길은 브레이크도 됩니다. 먼저 깔아 두면 벽이 없는 곳에서도 멈출 수 있습니다.",
  "lesson.corners.slide":
    "이웃한 빈칸이 둘뿐인 칸은, 처음이나 마지막이 아니면 한쪽에서 들어와 다른 쪽으로 나갑니다.",
  "lesson.corridor_colour.slide":
    "좁은 통로를 지나치면 그곳은 막다른 칸이 됩니다. 체스판에서 마지막 칸과 같은 색이 아니면 실패합니다.",
  "lesson.dead_end_colour.slide":
    "바닥의 색을 보세요. 한 칸마다 색이 바뀌므로 마지막 칸의 색은 정해져 있고, 다른 색의 막다른 곳이 생기면 풀 수 없습니다.",
  "lesson.dead_ends.free.slide":
    "시작한 뒤에는, 들어가는 길이 하나뿐인 칸은 막다른 곳이라 마지막이어야 합니다. 두 번째를 만들지 마세요.",
  "lesson.dead_ends.slide":
    "들어가는 길이 하나뿐인 칸은 막다른 곳이라 마지막이어야 합니다. 두 번째를 만들지 마세요.",
  "lesson.ends.slide":
    "이웃한 빈칸이 하나뿐인 칸은 처음이거나 마지막입니다. 시작점을 고르기 전에 찾아보세요.",
  "lesson.rooms.free.slide":
    "시작한 뒤에는, 문이 하나뿐인 방에서는 나올 수 없으니 거기서 끝내야 합니다. 둘째 방을 만들지 마세요.",
  "lesson.rooms.slide":
    "문이 하나뿐인 방에서는 나올 수 없으니 거기서 끝내야 합니다. 둘째 방을 만들지 마세요.",
  "lesson.split.slide": "지나간 자국은 벽이 됩니다. 남은 칸을 둘로 나누지 마세요. 일부러 틀려 보세요.",
  "mistake.border_starts.slide": "답이 가장자리에서만 시작하는 프로그램과 일치합니다.",
  "mistake.crosses_trail.slide": "답이 지나온 길을 가로지를 수 있는 프로그램과 일치합니다.",
  "mistake.first_start.slide":
    "답이 첫 빈칸에서만 시작하는(또는 시도한 시작 칸을 되돌리지 않는) 프로그램과 일치합니다.",
  "mistake.no_reset.slide": "답이 최솟값을 케이스마다 초기화하지 않는 프로그램과 일치합니다.",
  "mistake.one_cell.slide": "답이 빈칸이 하나일 때 0이라고 답하지 않는 프로그램과 일치합니다.",
  "mistake.stops_early.slide": "답이 막히기 전에 멈출 수 있는 프로그램과 일치합니다.",
  "open.legend.slide": ". 빈칸   * 벽   S 시작점",
  "paper.fixed.slide":
    "동그라미에서 시작해 모든 흰 칸을 지나는 선 하나를 그리세요. 벽, 테두리, 선 자신에 막혔을 때만 꺾을 수 있습니다.",
  "paper.free.slide":
    "아무 흰 칸에서 시작해 모든 흰 칸을 지나는 선 하나를 그리세요. 벽, 테두리, 선 자신에 막혔을 때만 꺾을 수 있습니다.",
  "problem.crossing.slide": "빈 3 × 3이 5수인 이유",
  "problem.crossing.why.slide":
    "4수라고 하는 예제도 있습니다. 하지만 지나온 자리는 가로지를 수 없어, 4수로는 9칸 중 8칸까지만 지납니다. 남은 한 칸에 다섯 번째 수가 필요합니다.",
  "problem.input.slide":
    "보드가 입력 끝까지 이어집니다. 각 보드는 행과 열의 수 다음에 각 행이 오며, . 은 빈칸, * 은 벽입니다.",
  "problem.limits.slide":
    "보드는 30 × 30 이하이고, 전부 벽인 경우는 없으며, 가능한 경로는 1,000,000개 이하입니다. 시간 제한은 3초, Python은 30초입니다.",
  "problem.output.slide":
    "보드마다 번호와, 아무 시작점에서의 최소 이동 수를 출력합니다. 해가 없으면 -1 입니다.",
  "reason.colours.slide":
    "바닥은 체스판 무늬이고, 한 칸마다 색이 바뀝니다. 그런데 한 색은 {count}칸이고 다른 색은 {rest}칸뿐입니다.",
  "reason.dead_end_colour.slide":
    "표시된 막다른 칸은 시작이나 끝이어야 합니다. 그런데 체스판처럼 칠하면 경로는 한 칸마다 색이 바뀌므로, 색의 개수가 맞지 않습니다.",
  "reason.dead_ends.fixed.slide":
    "표시된 칸은 막다른 칸입니다. 이 시작점에서는 그중 한 곳에서만 끝낼 수 있습니다.",
  "reason.dead_ends.slide":
    "표시된 {count}칸은 막다른 칸입니다. 막다른 칸은 시작이나 끝만 될 수 있으므로 2개까지만 가능합니다.",
  "reason.empty.slide": "보드가 모두 벽입니다. 먼저 벽을 지우세요.",
  "reason.split.slide": "표시된 {count}칸이 벽에 막혀 나머지와 떨어져 있습니다.",
  "reason.start_colour.slide":
    "보드를 체스판처럼 칠하면 경로는 한 칸마다 색이 바뀌므로 더 많은 색에서 시작해야 합니다. 이 시작점은 더 적은 색입니다.",
  "refusal.bad_start.slide": "벽에서는 시작할 수 없습니다.",
  "refusal.border.slide": "보드의 가장자리에 막혀 있습니다.",
  "refusal.no_start.slide": "먼저 시작할 빈칸을 누르세요.",
  "refusal.not_in_line.slide": "같은 행이나 열로만 미끄러질 수 있습니다.",
  "refusal.trail.slide": "이미 지나온 칸에 막혀 있습니다.",
  "refusal.wall.slide": "벽에 막혀 있습니다.",
  "repair.legend.slide": "+는 벽 추가, −는 삭제입니다.",
  "rule.fixed.slide": "막힐 때까지 미끄러져 모든 칸을 채우세요.",
  "rule.free.slide": "아무 칸에서 시작해 벽이나 지나온 길에 막힐 때까지 미끄러져 모든 칸을 지나세요.",
  "rule.goal.slide": "모든 빈칸을 지나면 성공입니다.",
  "rule.names.fixed.slide": "시작점이 정해진 Full Board",
  "rule.names.free.slide": "BOJ 9944, Mortal Coil",
  "rule.slide.fixed.slide": "고양이는 벽이나 가장자리에 막힐 때까지 미끄러집니다.",
  "rule.slide.free.slide": "아무 빈칸에서 시작해 벽이나 가장자리에 막힐 때까지 미끄러집니다.",
  "rule.trail.fixed.slide": "자기 몸에 막혀도 멈춥니다.",
  "rule.trail.free.slide": "이미 지나온 칸 앞에서도 멈춥니다.",
  "screenshot.dots.slide":
    "점은 벽이며, 지나간 자국도 벽입니다. 틀렸다면 아직 지나지 않은 칸이나 고칠 칸을 누르세요.",
  "share.coil": "Coil 보드",
  "share.coilCopy": "Coil 보드 복사",
  "share.coilExport": "Mortal Coil 형식으로 내보내기",
  "slips.otherRules.slide":
    "선을 어디서든 꺾을 수 있는 게임은 규칙이 다릅니다. 여기서는 무언가에 막혔을 때만 꺾을 수 있습니다.",
  "tool.draw.slide": "벽",
};

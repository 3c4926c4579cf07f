// Model-translated.

export default {
  "attempt.best.free.frog": "가장 좋은 경로도 돌 {total}개 중 {visited}개까지입니다.",
  "attempt.best.frog": "가장 좋은 경로도 잎 {total}개 중 {visited}개까지입니다.",
  "attempt.some.free.frog":
    "이 경로는 돌 {total}개 중 {visited}개를 지납니다. 더 많이 지나는 경로가 있을 수도 있습니다.",
  "attempt.some.frog":
    "이 경로는 잎 {total}개 중 {visited}개를 지납니다. 더 많이 지나는 경로가 있을 수도 있습니다.",
  "cell.D.fixed.frog": "{row}행 {col}열: 아래를 보는 개구리.",
  "cell.L.fixed.frog": "{row}행 {col}열: 왼쪽을 보는 개구리.",
  "cell.R.fixed.frog": "{row}행 {col}열: 오른쪽을 보는 개구리.",
  "cell.U.fixed.frog": "{row}행 {col}열: 위를 보는 개구리.",
  "cell.closed.free.frog": "{row}행 {col}열: 빈칸.",
  "cell.closed.frog": "{row}행 {col}열: 물.",
  "cell.open.free.frog": "{row}행 {col}열: 돌.",
  "cell.open.frog": "{row}행 {col}열: 잎.",
  "cell.start.fixed.frog": "{row}행 {col}열: 방향이 자유로운 개구리.",
  "check.left.free.frog": "돌이 {count}개 남았습니다",
  "check.left.frog": "잎이 {count}개 남았습니다",
  "check.valid.fixed.frog": "올바른 경로입니다 ({count}번 점프)",
  "cut.dead_ends.code.frog":
    "# 지금 있는 곳도 보인다\nends = 다른 곳이 보이는 방향이\n  하나 이하인 남은 곳\nif count(ends) > 1: 포기",
  "cut.dead_ends.why.frog":
    "한 방향으로만 다른 곳이 보이는 곳은 되돌아갈 수 없으므로 마지막이어야 합니다. 마지막은 하나뿐입니다.",
  "cut.lone_leaf.code.frog": "# 지금 있는 곳도 센다\nfor 남은 곳:\n  if 행에서도 열에서도 혼자:\n    포기",
  "cut.lone_leaf.why.frog": "행이나 열을 따라서만 움직이므로, 둘 다에서 혼자인 곳에는 갈 수 없습니다.",
  "cut.next_or_last.code.frog":
    "ends = 지금 자리를 뺀 막다른 곳\nmost = 바로 갈 곳이 있으면 2, 없으면 1\nif count(ends) > most: 포기",
  "cut.next_or_last.why.frog":
    "한 번 더 움직이면 막다른 곳이 되는 곳은 다음이나 마지막이어야 합니다. 각각 하나뿐입니다.",
  "cut.split.code.frog": "남은 한 곳에서\n  행과 열을 따라 탐색\nif 못 간 곳이 있음: 포기",
  "cut.split.why.frog": "남은 곳이 행도 열도 겹치지 않는 무리로 나뉘면, 그중 하나에만 들어갈 수 있습니다.",
  "fault.lone_leaf.free.frog": "같은 행과 열에 다른 돌이 없는 돌이 {count}개 생깁니다",
  "fault.lone_leaf.frog": "같은 행과 열에 다른 잎이 없는 잎이 {count}개 생깁니다",
  "fault.next_or_last.frog": "한 번 더 움직이면 표시된 {count}곳이 막다른 곳이 되어 모두 지날 수 없습니다",
  "fault.split.free.frog": "표시된 돌 {count}개가 나머지와 행도 열도 겹치지 않게 됩니다",
  "fault.split.frog": "표시된 잎 {count}개가 나머지와 행도 열도 겹치지 않게 됩니다",
  "fix.adds.free.frog": "돌 {count}개를 더하면 풀립니다",
  "fix.adds.frog": "잎 {count}개를 더하면 풀립니다",
  "game.fixed.frog": "Kaeru Jump",
  "game.free.frog": "히로이모노",
  "guide.draw.free.frog": "{press}하거나 드래그해 돌을 놓거나 지우세요.",
  "guide.draw.frog": "{press}하거나 드래그해 잎을 놓거나 지우세요.",
  "guide.start.fixed.frog": "칸을 {press}하면 개구리가 옮겨지고, 개구리를 누르면 방향이 바뀝니다.",
  "hint.move.D.frog": "다음은 화면 아래쪽으로",
  "hint.move.L.frog": "다음은 화면 왼쪽으로",
  "hint.move.R.frog": "다음은 화면 오른쪽으로",
  "hint.move.U.frog": "다음은 화면 위쪽으로",
  "judge.refused.frog":
    "{number}번째 보드에 개구리가 없습니다. 채점용 출력에는 시작점이 없으므로 개구리가 필요합니다.",
  "lesson.corners.free.frog":
    "다른 돌이 두 방향에만 있는 돌은, 처음이나 마지막이 아니면 한쪽에서 들어와 다른 쪽으로 나갑니다.",
  "lesson.corners.frog":
    "다른 잎이 두 방향에만 있는 잎은, 처음이나 마지막이 아니면 한쪽에서 들어와 다른 쪽으로 나갑니다.",
  "lesson.dead_ends.free.frog":
    "시작한 뒤에는, 다른 돌이 하나만 보이는 돌은 막다른 곳이라 마지막이어야 합니다. 두 번째를 만들지 마세요.",
  "lesson.dead_ends.frog":
    "다른 잎이 하나만 보이는 잎은 막다른 곳이라 마지막이어야 합니다. 두 번째를 만들지 마세요.",
  "lesson.ends.free.frog":
    "다른 돌이 한 방향에만 있는 돌은 처음이거나 마지막입니다. 시작점을 고르기 전에 찾아보세요.",
  "lesson.finish.fixed.frog":
    "이 연못에는 처음부터 막다른 잎이 있고, 그 잎이 마지막입니다. 찾아서 거꾸로 생각해 보세요.",
  "lesson.next_or_last.free.frog":
    "지금 바로 가거나 맨 마지막에 가야 하는 돌이 있습니다. 마지막은 하나뿐입니다.",
  "lesson.next_or_last.frog": "지금 바로 가거나 맨 마지막에 가야 하는 잎이 있습니다. 마지막은 하나뿐입니다.",
  "lesson.over.free.frog":
    "주운 돌에서는 더 이상 멈추지 않습니다. 먼저 주워 두고 나중에 그 자리를 지나가야 할 때도 있습니다.",
  "lesson.over.frog":
    "가라앉은 잎에서는 더 이상 멈추지 않습니다. 먼저 가라앉혀 두고 나중에 뛰어넘어야 할 때도 있습니다.",
  "lesson.rooms.free.frog":
    "시작한 뒤에는, 들어가는 길이 하나뿐인 무리에서는 나올 수 없으니 거기서 끝내야 합니다. 둘째 무리를 만들지 마세요.",
  "lesson.rooms.frog":
    "들어가는 길이 하나뿐인 무리에서는 나올 수 없으니 거기서 끝내야 합니다. 둘째 무리를 만들지 마세요.",
  "lesson.split.free.frog":
    "돌을 남겨 두지 마세요. 모든 돌은 나머지와 행이나 열로 이어져 있어야 합니다. 일부러 틀려 보세요.",
  "lesson.split.frog":
    "잎을 남겨 두지 마세요. 모든 잎은 나머지와 행이나 열로 이어져 있어야 합니다. 일부러 틀려 보세요.",
  "made.fixed.frog": "점프 {count}회",
  "mistake.any_backwards.frog": "답이 언제든 뒤로 뛸 수 있는 프로그램과 일치합니다.",
  "mistake.first_backwards.frog": "답이 첫 점프에서 뒤로 뛸 수 있는 프로그램과 일치합니다.",
  "open.legend.free.frog": ". 빈칸   o 돌",
  "open.legend.frog": ". 물   o 잎   U R D L 개구리   S 방향이 자유로운 개구리",
  "paper.fixed.frog":
    "1번 돌에서 화살표 방향을 보고 시작해 지나는 순서대로 번호를 쓰세요. 선을 따라 번호가 없는 가장 가까운 돌로 갑니다. 앞, 왼쪽, 오른쪽으로 갈 수 있고 바로 뒤로는 못 갑니다.",
  "paper.free.frog":
    "아무 돌에서 시작해 지나는 순서대로 번호를 쓰세요. 선을 따라 번호가 없는 가장 가까운 돌로 갑니다. 앞, 왼쪽, 오른쪽으로 갈 수 있고 바로 뒤로는 못 갑니다.",
  "play.left.free.frog": "남은 돌 {count}개",
  "play.left.frog": "남은 잎 {count}개",
  "play.won.fixed.frog": "{count}번 점프로 성공",
  "problem.input.frog":
    "연못 하나로, 높이와 너비 다음에 각 행이 옵니다. . 은 물, o 는 잎, U, R, D, L 은 개구리와 그 방향입니다.",
  "problem.limits.frog":
    "연못은 10 × 10 이하, 잎은 30장 이하입니다. 해는 정확히 하나입니다. 제한 시간은 8초입니다.",
  "problem.output.frog": "뛰는 방향을 U, R, D, L 한 줄로 출력합니다.",
  "reason.core.frog": "다른 곳을 어떻게 돌아도 표시된 곳을 다 지날 수는 없습니다.",
  "reason.dead_ends.fixed.frog":
    "표시된 잎은 각각 한 방향에만 다른 잎이 있습니다. 끝이 될 수 있는 잎은 그중 하나뿐입니다.",
  "reason.dead_ends.free.frog":
    "표시된 돌 {count}개는 각각 한 방향에만 다른 돌이 있습니다. 이런 돌은 시작이나 끝만 될 수 있으므로 2개까지만 가능합니다.",
  "reason.empty.free.frog": "보드에 돌이 없습니다. 먼저 돌을 그리세요.",
  "reason.empty.frog": "연못에 잎이 없습니다. 먼저 잎을 그리세요.",
  "reason.lone_leaf.free.frog": "표시된 돌 {count}개는 같은 행과 열에 다른 돌이 없습니다.",
  "reason.lone_leaf.frog": "표시된 잎 {count}개는 같은 행과 열에 다른 잎이 없습니다.",
  "reason.no_first_jump.fixed.frog": "뛸 수 있는 잎이 뒤쪽에만 있습니다. 개구리의 방향을 바꿔 보세요.",
  "reason.split.free.frog": "표시된 돌 {count}개는 나머지 돌과 행도 열도 겹치지 않아 오갈 수 없습니다.",
  "reason.split.frog": "표시된 잎 {count}개는 나머지 잎과 행도 열도 겹치지 않아 오갈 수 없습니다.",
  "refusal.backwards.frog": "바로 뒤로는 갈 수 없습니다.",
  "refusal.bad_start.free.frog": "돌 위에서 시작해야 합니다.",
  "refusal.bad_start.frog": "개구리는 잎 위에서 시작해야 합니다.",
  "refusal.no_leaf.free.frog": "그 방향에는 돌이 없습니다.",
  "refusal.no_leaf.frog": "그 방향에는 잎이 없습니다.",
  "refusal.no_start.free.frog": "먼저 시작할 돌을 누르세요.",
  "refusal.not_in_line.frog": "같은 행이나 열로만 갈 수 있습니다.",
  "repair.legend.free.frog": "+는 돌 추가, −는 삭제입니다.",
  "repair.legend.frog": "+는 잎 추가, −는 삭제입니다.",
  "rule.back.fixed.frog": "앞, 왼쪽, 오른쪽으로 뛸 수 있지만 뒤로는 뛸 수 없습니다.",
  "rule.back.free.frog": "앞, 왼쪽, 오른쪽으로 갈 수 있지만 되돌아갈 수는 없습니다.",
  "rule.fixed.frog": "앞이나 좌우의 가장 가까운 잎으로 뛰어, 가라앉는 잎을 모두 밟으세요.",
  "rule.free.frog": "아무 돌에서 시작해, 되돌아가지 않고 같은 줄의 가장 가까운 돌을 차례로 모두 주우세요.",
  "rule.goal.fixed.frog": "떠난 잎은 가라앉습니다. 모든 잎을 밟으면 성공입니다.",
  "rule.goal.free.frog": "도착한 돌은 줍습니다. 모두 주우면 성공입니다.",
  "rule.jump.fixed.frog": "개구리는 아무리 멀어도 그 방향의 가장 가까운 잎으로 뜁니다.",
  "rule.jump.free.frog": "아무 돌에서 시작해 줄을 따라 가장 가까운 돌로 갑니다.",
  "rule.names.fixed.frog": "AOJ 2223",
  "rule.names.free.frog": "다른 이름은 Goishi Hiroi",
  "screenshot.dots.free.frog": "점은 돌입니다. 칸을 눌러 고치거나 모서리를 끄세요.",
  "screenshot.dots.frog": "점은 잎입니다. 칸을 눌러 고치거나 모서리를 끄세요.",
  "screenshot.facing.fixed.frog": "개구리를 눌러 게임과 같은 방향으로 돌리세요.",
  "screenshot.start.fixed.frog": "개구리가 있는 잎을 누르세요. 다시 눌러 게임과 같은 방향으로 돌립니다.",
  "share.puzzlink": "puzz.link 주소",
  "share.puzzlinkCopy": "주소 복사",
  "share.puzzlinkExport": "puzz.link 형식으로 내보내기",
  "solved.fixed.frog": "{count}번 점프로 풀었습니다",
  "starts.facing.fixed.frog": "개구리의 방향만 맞으면 체크 표시 어디에서 시작해도 풀 수 있습니다.",
  "tool.draw.free.frog": "돌",
  "tool.draw.frog": "잎",
  "tool.start.fixed.frog": "개구리",
};

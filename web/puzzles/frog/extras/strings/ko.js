// Model-translated.
export default {
  "rule.jump.frog": "개구리는 아무리 멀어도 그 방향의 가장 가까운 잎으로 뜁니다.",
  "rule.back.frog": "앞, 왼쪽, 오른쪽으로 뛸 수 있지만 뒤로는 뛸 수 없습니다.",
  "rule.goal.frog": "떠난 잎은 가라앉습니다. 모든 잎을 밟으면 성공입니다.",
  "rule.names.frog": "AOJ 2223. 개구리를 놓지 않으면 시작점이 자유로운 히로이모노(Goishi Hiroi)가 됩니다.",
  "hint.goBack.frog": "테두리가 있는 잎까지 점프를 {count}번 되돌리세요.",
  "hint.move.U.frog": "다음은 화면 위쪽으로 점프",
  "hint.move.R.frog": "다음은 화면 오른쪽으로 점프",
  "hint.move.D.frog": "다음은 화면 아래쪽으로 점프",
  "hint.move.L.frog": "다음은 화면 왼쪽으로 점프",
  "repair.legend.frog": "+는 잎 추가, −는 삭제입니다.",
  "starts.facing.frog": "개구리의 방향만 맞으면 체크 표시 어디에서 시작해도 풀 수 있습니다.",
  "open.legend.frog": ". 물   o 잎   U R D L 개구리   S 방향이 자유로운 개구리",
  "judge.refused.frog":
    "{number}번째 보드에 개구리가 없습니다. 채점용 출력에는 시작점이 없으므로 개구리가 필요합니다.",
  "check.valid.frog": "올바른 경로입니다 ({count}번 점프)",
  "check.left.frog": "잎이 {count}개 남았습니다",
  "share.puzzlinkExport": "puzz.link 형식으로 내보내기",
  "share.puzzlink": "puzz.link 주소",
  "share.puzzlinkCopy": "주소 복사",
  "fault.stuck.frog": "잎이 남은 채로 뛸 수 없게 됩니다",
  "fault.lone_leaf.frog": "같은 행과 열에 다른 잎이 없는 잎이 {count}개 생깁니다",
  "fault.split.frog": "표시된 잎 {count}개가 나머지와 행도 열도 겹치지 않게 됩니다",
  "fault.dead_ends.frog": "막다른 잎이 {count}개 생기는데, 개구리가 끝낼 수 있는 곳은 하나뿐입니다",
  "fault.next_or_last.frog": "바로 다음이나 마지막에 밟아야 하는 잎이 {count}개 생겨 모두 밟을 수는 없습니다",
  "fault.rooms.frog":
    "들어가는 길이 하나뿐인 곳(잎 무리나 잎 하나)이 둘 생기는데, 개구리는 한쪽에서만 끝낼 수 있습니다",
  "picture.dots.frog": "점은 잎입니다. 칸을 눌러 고치거나 모서리를 끄세요.",
  "picture.start.frog": "개구리가 있는 잎을 누르세요. 다시 눌러 게임과 같은 방향으로 돌립니다.",
  "lesson.split.frog":
    "잎을 남겨 두지 마세요. 모든 잎은 나머지와 행이나 열로 이어져 있어야 합니다. 일부러 틀려 보세요.",
  "lesson.dead_ends.frog":
    "다른 잎이 하나만 보이는 잎은 막다른 곳이라 마지막이어야 합니다. 두 번째를 만들지 마세요.",
  "lesson.next_or_last.frog": "지금 바로 가거나 맨 마지막에 가야 하는 잎이 있습니다. 마지막은 하나뿐입니다.",
  "paper.free.frog":
    "아무 돌에서 시작해 지나는 순서대로 번호를 쓰세요. 선을 따라 번호가 없는 가장 가까운 돌로 갑니다. 앞, 왼쪽, 오른쪽으로 갈 수 있고 바로 뒤로는 못 갑니다.",
  "paper.fixed.frog":
    "1번 돌에서 화살표 방향을 보고 시작해 지나는 순서대로 번호를 쓰세요. 선을 따라 번호가 없는 가장 가까운 돌로 갑니다. 앞, 왼쪽, 오른쪽으로 갈 수 있고 바로 뒤로는 못 갑니다.",
  "lesson.rule.frog": "앞, 왼쪽, 오른쪽의 가장 가까운 잎으로 뜁니다. 뒤로는 못 뜁니다. 모든 잎을 밟으세요.",
  "picture.facing.frog": "개구리를 눌러 게임과 같은 방향으로 돌리세요.",
};

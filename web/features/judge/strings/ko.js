// Model-translated.
export default {
  "judge.working": "{total}개 중 {number}번째 보드를 푸는 중…",
  "judge.stopped": "미완료: {total}개 중 {done}개를 풀었습니다.",
  "judge.done": "모든 답을 증명했습니다.",
  "judge.resume": "계속",
  "judge.output": "처음 열었을 때의 보드에 대한 출력",
  "judge.outputCopy": "출력 복사",
  "judge.unproved": "{number}번째 보드를 증명하다가 메모리가 부족해져 출력이 거기서 끝납니다.",
  "judge.refused": "{number}번 보드에는 채점용 출력이 없습니다.",
  "judge.own": "비교할 내 프로그램의 출력",
  "judge.agrees": "답이 나온 보드 {count}개 모두에서 출력이 맞습니다.",
  "judge.differs": "처음 다른 곳은 {number}번 케이스입니다. 정답은 ‘{expected}’, 내 출력은 ‘{given}’입니다.",
  "judge.missing": "출력이 {number}번 케이스 전에 끝납니다. 정답은 ‘{expected}’입니다.",
  "judge.surplus": "모든 케이스가 맞지만, 그 뒤에 ‘{word}’ 출력이 이어집니다.",
  "judge.open": "{number}번 케이스 열기",
  "judge.stress": "명령줄에서는 프로그램이 틀리는 작은 보드를 찾을 수 있습니다:",
  "judge.parting": "{number}번째 글자부터 다릅니다.",
};

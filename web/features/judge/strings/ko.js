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
};

export default {
  "judge.working": "Solving board {number} of {total}…",
  "judge.stopped": "Incomplete: {done} of {total} answered.",
  "judge.done": "Every answer is proved.",
  "judge.resume": "Continue",
  "judge.output": "Output for the boards as they were opened",
  "judge.outputCopy": "Copy output",
  "judge.unproved": "Board {number} ran out of memory before a proof, so the output ends there.",
  "judge.refused": "Board {number} has no judge's output.",
};

export default {
  "judge.working": "Solving board {number} of {total}…",
  "judge.stopped": "Incomplete: {done} of {total} answered.",
  "judge.done": "Every answer is proved.",
  "judge.resume": "Continue",
  "judge.output": "Output for the boards as they were opened",
  "judge.outputCopy": "Copy output",
  "judge.unproved": "Board {number} ran out of memory before a proof, so the output ends there.",
  "judge.refused": "Board {number} has no judge's output.",
  "judge.own": "Your program's output, to compare",
  "judge.agrees": {
    one: "Your output is right for the {count} board that is answered.",
    other: "Your output is right for all {count} boards that are answered.",
  },
  "judge.differs":
    "Case {number} is the first that differs. The answer is “{expected}”, and yours is “{given}”.",
  "judge.missing": "Your output ends before case {number}, whose answer is “{expected}”.",
  "judge.surplus": "Every case is right, but your output goes on with “{word}”.",
  "judge.open": "Open case {number}",
  "judge.stress": "The command line can find a small board on which your program is wrong:",
  "judge.parting": "They part at character {number}.",
};

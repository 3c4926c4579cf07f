export default {
  "follow.back": "One move back",
  "follow.restart": "From the start",
  "follow.next": "Next move",
  "follow.place": "Move {number} of {total}: {direction}",
  "follow.end": "That was the last move.",
  "follow.guide": "Make the move in your game, then tap the arrows. Tap the route to jump there.",
  "follow.stage": "The solution. The arrow keys step through it.",
};

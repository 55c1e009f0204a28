- name: passed on, it hurts its new controller
  p1: {play: [A = character, Agent = 12141], hand: [E = event, S = support]}
  steps:
    - p1: use Agent
    - p2: pass
    - p1: pass
    - expect: {E: in discard, A: damage 0, Pawn2: damage 2}
    - has: [done]

- name: it cannot be passed on without an event
  p1: {play: [Pawn1 = character, Double Agent], hand: [S = support cost 0]}
  steps:
    - lacks: [use Double Agent]

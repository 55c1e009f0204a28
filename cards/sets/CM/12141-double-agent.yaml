- name: passed on, it hurts its new controller
  p1: {play: [A = character, Agent = 12141], hand: [E = event, S = support]}
  steps:
    - p1: use Agent
    - p2: pass
    - p1: pass
    - expect: {E: in discard, A: damage 0, Pawn2: damage 2}
    - has: [done]

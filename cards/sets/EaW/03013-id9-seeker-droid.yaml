- name: the value falls as each droid die leaves your pool
  source: its clarification
  p1: {play: [P = character, A = 03013 (on P), B = 03013 (on P)], pool: [A XMD, B XMD, 1R]}
  p2: {play: [Foe = character, C = 03013 (on Foe)], pool: [C XF]}
  steps:
    - p1: [resolve A XMD, pick Foe]
    - expect: {Foe: damage 2}
    - p1: [resolve B XMD, pick Foe]
  expect:
    Foe: damage 3

- name: an opponent who resolves it counts their own pool
  p1: {hand: [Anger = 02071], pool: ["-", "-"]}
  p2: {play: [B = character, One = 03013 (on B), Two = 03013 (on B)], pool: [One XMD, Two XF]}
  steps:
    - p1: [play Anger, pick B]
  expect:
    B: damage 1

- name: an opponent's droid die adds nothing
  p1: {play: [Mine = 03013 (on Pawn1)], pool: [Mine XSh]}
  p2: {play: [Theirs = 03013 (on Pawn2)], pool: [Theirs XMD]}
  steps:
    - p1: [resolve Mine XSh, pick Pawn1]
  expect: {Pawn1: shields 1}

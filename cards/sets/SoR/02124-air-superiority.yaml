- name: it arrives with three shields and hands one out
  p1: {hand: [Air Superiority], resources: 1}
  steps:
    - p1: play Air Superiority
    - p2: pass
    - p1: use Air Superiority
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn1
  expect:
    Air Superiority: shields 2 exhausted
    Pawn1: shields 1

- name: a shield can be moved to an opposing character at its limit
  p1: {play: [Air Superiority (shields 1)]}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: [use Air Superiority, pick Foe]
  expect: {Air Superiority: shields 0 exhausted in play, Foe: shields 3}

- name: with no shield left it gives none
  p1: {play: [Air Superiority]}
  steps:
    - p1: use Air Superiority
  expect: {Air Superiority: exhausted, Pawn1: shields 0}

- name: the reprint can move a shield to a character at the limit
  p1: {play: [A = character (shields 3)], hand: [It = 20208], resources: 1}
  steps:
    - p1: play It
    - p2: pass
    - p1: [use It, pick A]
  expect: {It: shields 2 exhausted, A: shields 3}

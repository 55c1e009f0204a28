- name: the upkeep hurts everyone and brings the day
  p1: {battlefield: Mortis = 13010B}
  steps:
    - p1: pass
    - p2: pass
  expect: {Pawn1: damage 1, Pawn2: damage 1, Mortis: titled Mortis (Day), round: 2}

- name: its claim deals one, and it need not flip
  p1: {battlefield: Mortis = 13010B}
  steps:
    - p1: [claim, ability Mortis, pick Pawn2, "no"]
  expect: {Pawn2: damage 1, Mortis: titled Mortis (Night)}

- name: when the upkeep defeats everyone, the battlefield's controller wins
  p1: {play: [A = character (damage 9)]}
  p2: {play: [B = character (damage 9)], battlefield: It = 13010B}
  steps:
    - p1: pass
    - p2: pass
  expect: {winner: p2}

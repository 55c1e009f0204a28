- name: a Red villain card does both
  p1: {play: [A = character, Rule = 23027 (on A)], pool: [Rule 1R], deck: [Top = villain red event]}
  steps:
    - p1: [resolve Rule 1R, "yes", pick Pawn2, "yes"]
  expect: {Pawn2: damage 1, Top: in hand}

- name: a gray neutral card does neither
  p1: {play: [A = character, Rule = 23027 (on A)], pool: [Rule 1R]}
  steps:
    - p1: [resolve Rule 1R, "yes"]
  expect: {next: p2}

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, Rule = 23027 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Rule: on B}

- name: a Red hero card only draws
  p1: {play: [It = 23027 (on Pawn1)], pool: [It 1R], deck: [Top = red hero event, Filler]}
  steps:
    - p1: [resolve It 1R, yes, yes]
  expect: {Top: in hand, next: p2}

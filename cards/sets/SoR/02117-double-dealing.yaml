- name: a special pays one
  p1: {play: [A = character die Sp - - - - -, It = 02117]}
  p2: {play: [B = character]}
  luck: [Sp]
  steps:
    - p1: [activate A, "yes"]
  expect:
    p1: {resources: 1}
    It: exhausted

- name: other symbols do nothing
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02117]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A]
  expect:
    next: p2

- name: a reroll pays, and an opponent's roll does not
  p1: {play: [A = character die Sp Sp Sp Sp Sp Sp, Double-Dealing], pool: [A Sp], hand: [Filler]}
  p2: {play: [B = character die Sp Sp Sp Sp Sp Sp]}
  turn: p2
  steps:
    - p2: activate B
    - p1: [reroll with Filler, "yes"]
  expect: {p1: {resources: 1}, Double-Dealing: exhausted}

- name: strips shields first
  p1: {pool: [It 2MD], play: [A = character, It = 03053 (on A)]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: [resolve It 2MD, pick B, yes]
  expect:
    B: damage 2 shields 0

- name: not for other dice
  p1: {pool: [2RD], play: [A = character, It = 03053 (on A)]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: [resolve 2RD, pick B]
  expect:
    B: shields 1

- name: an opponent who resolves the die leaves the choice with the axe's controller
  turn: p2
  p1: {play: [A = character (shields 2), It = 03053 (on A)], pool: [It 2MD]}
  p2: {hand: [Anger], pool: ["-", "-"]}
  steps:
    - p2: [play Anger, pick A]
    - p1: "no"
  expect: {A: damage 0 shields 0}

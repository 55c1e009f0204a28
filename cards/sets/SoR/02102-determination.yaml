- name: the value keeps under another symbol
  p1: {hand: [It = 02102], pool: [1F, 3RD], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, pick 3RD]
    - lacks: [name ranged]
    - p1: [name resource]
  expect:
    p1: {resources: 3, pool: [1F]}

- name: needs a focus
  p1: {hand: [It = 02102], pool: [3RD], play: [A = character]}
  p2: {pool: [1F], play: [B = character]}
  steps:
    - lacks: [play It]

- name: a blank keeps its value of 0, though Advanced Training could give it another
  p1: {hand: [It = 02102], play: [T = character trooper die 1MD 2RD 3ID 1Sh 1R -, 09133], pool: [1F, T -]}
  steps:
    - p1: [play It, pick T -, name resource]
  expect: {p1: {resources: 0}}

- name: the die's cost is still paid, and the focus itself may be the die
  p1: {hand: [It = 02102], pool: [2F1, 1R], resources: 1}
  steps:
    - p1: [play It, pick 2F1, name melee, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {resources: 0, pool: [1R]}}

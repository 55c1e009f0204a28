- name: it turns any die and deals one
  p1: {hand: [War Is Inevitable], resources: 0, pool: [2RD, 1F]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play War Is Inevitable, pick 3MD, side 1R, pick Pawn2]
  expect:
    Pawn2: damage 1
    p2: {pool: [1R]}

- name: it needs your focus
  p1: {hand: [War Is Inevitable], resources: 0, pool: [2RD]}
  p2: {pool: [1F]}
  steps:
    - lacks: [play War Is Inevitable]

- name: it needs your ranged damage
  p1: {hand: [War Is Inevitable], resources: 0, pool: [2MD, 1F]}
  steps:
    - lacks: [play War Is Inevitable]

- name: modifiers meet the restriction, and the damage needs no turn
  p1: {play: ["Lock = support; ongoing: dice cannot be turned"], hand: [It = 21090], pool: [+1RD, +1F]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 1}

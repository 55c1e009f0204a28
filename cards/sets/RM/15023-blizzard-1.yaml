- name: discounts do not apply
  p1: {play: ["Yard = support; ongoing: any card vehicle gets -1 cost"], hand: [Blizzard 1], resources: 8}
  steps:
    - p1: play Blizzard 1
  expect: {p1: {resources: 0}}

- name: it may roll a second die
  p1: {play: [Blizzard 1]}
  steps:
    - p1: [activate Blizzard 1, "yes"]
  expect: {p1: {pool: 2}}

- name: the second die is set aside once resolved
  luck: [4Dc, 4ID]
  p1: {play: [A = character, It = 15023]}
  steps:
    - p1: [activate It, "yes"]
    - p2: pass
    - p1: [resolve Blizzard 1 4ID]
  expect: {Pawn2: damage 4, It: dice 1, p1: {pool: [It 4Dc]}}

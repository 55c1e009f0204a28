- name: the die rerolls and a blue ability's special is used
  p1: {play: ["A = character; special: gain 1 resource", It = 12018 (on A), "Push = blue upgrade ability; special: gain 2 resources (on A)", "Kit = blue upgrade; special: draw 1 (on A)"], pool: [It Sp]}
  luck: [3RD]
  steps:
    - p1: [resolve It Sp, "yes"]
    - offers: [pick A, pick Push]
    - p1: [pick Push]
  expect: {It: exhausted, p1: {resources: 2, pool: [It 3RD]}}

- name: it needs a Sith
  p1: {hand: [It = 12018], resources: 4}
  steps:
    - lacks: [play It]

- name: a die that cannot be rerolled leaves the pool
  p1: {play: [A = character sith, It = 12018 (exhausted on A), "Ban = support; ongoing: you.pool cannot be rerolled"], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {pool: []}}

- name: a borrowed special that rerolls its own die leaves that die alone
  p1: {play: [A = character sith, It = 12018 (on A), Storm = 09014 (on A)], pool: [It Sp]}
  luck: [3RD]
  steps:
    - p1: [resolve It Sp, "yes", pick Pawn2]
  expect: {Pawn2: damage 1, Storm: exhausted, p1: {pool: [It 3RD]}}

- name: a second chance
  p1: {play: [A = blue character die 1MD 2RD 3ID 1Sh 1R -], pool: [A -], hand: [It = 03132], resources: 5}
  p2: {play: [B = character]}
  luck: [A 1R]
  steps:
    - p1: [play It]
    - p1: [yes]
  expect:
    p1: {resources: 6, pool: []}

- name: only your blue character's blank is rerolled, and it need not be resolved
  p1: {hand: [It = 03132], pool: [A = blue character -, blue upgrade -, red character -, blue character 1R]}
  p2: {pool: [blue character -]}
  luck: [1RD]
  steps:
    - p1: [play It, "no"]
  expect: {p1: {pool: [A 1RD, "-", "-", 1R]}}

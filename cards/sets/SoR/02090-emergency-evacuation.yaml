- name: both pools empty
  p1: {hand: [It = 02090], resources: 4, pool: [1R], play: [A = character]}
  p2: {pool: [2RD, Sp], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {pool: []}
    p2: {pool: []}

- name: Resilience keeps one die, and a TIE Pilot guards another as his own goes
  p1: {hand: [It = 02090], resources: 4, pool: [1R]}
  p2: {play: [Ace = 02004, Tough = character die 1MD 2MD 3ID 1Sh 1R -; Resilience (elite)], pool: [Ace 1R, 2RD, Tough 1MD, Tough 2MD]}
  steps:
    - p1: [play It, pick Tough 2MD]
  expect: {p1: {pool: []}, p2: {pool: [2RD, Tough 1MD]}}

- name: saves a fallen ally's weapon
  p1: {play: [A = character (damage 9), W = upgrade weapon (on A), U = upgrade (on A), It = 06003]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [yes]
  expect:
    W: on It
    U: in discard

- name: declined
  p1: {play: [A = character (damage 9), C = character, W = upgrade weapon (on A), It = 06003]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [no]
  expect:
    W: in discard

- name: her own defeat asks nothing
  p1: {play: [Ketsu = 06003 (damage 8), A = character, Gun = upgrade weapon (on Ketsu)]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Ketsu]
  expect:
    Gun: in discard
    next: p1

- name: the weapon comes exhausted as it was, and its die leaves the pool
  p1: {pool: [3MD]}
  p2:
    play: [Ketsu Onyo, B = blue character (damage 9), Saber = upgrade weapon die 1MD 2RD 1F 1Sh 1R -; only blue (exhausted on B), Hat = upgrade equipment (on B)]
    pool: [Saber 2RD]
  steps:
    - p1: [resolve 3MD, pick B]
    - p2: "yes"
  expect: {Saber: exhausted on Ketsu Onyo, Hat: in discard, p2: {pool: []}}

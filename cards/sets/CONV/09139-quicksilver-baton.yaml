- name: a leader rolls it in
  p1: {hand: [It = 09139], resources: 3, play: [A = character leader die 1MD 2RD 3ID 1Sh 1R -]}
  luck: [2MD]
  steps:
    - p1: play It
  expect:
    p1: {pool: [It 2MD]}
    next: p2

- name: a trooper pays to roll its own die
  p1: {hand: [It = 09139], resources: 3, play: [A = character trooper die 1MD 2RD 3ID 1Sh 1R -]}
  luck: [2RD]
  steps:
    - p1: [play It, yes]
  expect:
    p1: {pool: [A 2RD], resources: 0}

- name: discarded at once for the upgrade limit, it is on no trooper
  p1: {play: [A = character trooper die 1RD 2RD 3MD 1Sh 1R -, U = upgrade (on A), V = upgrade (on A), W = upgrade (on A)], hand: [It = 09139], resources: 3, replaced: true}
  steps:
    - p1: [play It, pick It]
  expect: {It: in discard, next: p2}

- name: a support that carries it has no character die
  p1: {play: [S = 22078], hand: [It = 09139], resources: 3}
  steps:
    - p1: [play It, pick S, "yes"]
  expect: {p1: {pool: 0}}

- name: with two dice it rolls only one
  p1: {play: [A = character leader, "Forge = support; after any card upgrade is played by you: promote that"], hand: [It = 09139], resources: 4}
  steps:
    - p1: [play It, ability Forge]
  expect: {It: dice 2, p1: {pool: 1}}

- name: a leader who is a trooper rolls both, and no die that is in the pool
  p1: {play: [A = character leader trooper die 1RD 2MD 1F 1Sh 1R - (elite)], hand: [It = 09139], resources: 3, pool: [A 1RD]}
  luck: [It 2MD, A 1F]
  steps:
    - p1: [play It, yes]
  expect: {p1: {resources: 0, pool: [A 1RD, A 1F, It 2MD]}}

- name: discarded at once from a leader, it rolls nothing
  p1: {play: [A = character leader, U = upgrade (on A), V = upgrade (on A), W = upgrade (on A)], hand: [It = 09139], resources: 2, replaced: true}
  steps:
    - p1: [play It, pick It]
  expect: {It: in discard, p1: {pool: 0}}

- name: she pays for each die just rolled, upgrades included, once a round
  source: its clarification
  p1: {play: [Ahsoka Tano (elite), Axe = upgrade die 1MD - - - - - (on Ahsoka Tano)], pool: [Ahsoka Tano 1R], resources: 5}
  steps:
    - p1: [activate Ahsoka Tano, yes]
    - expect: {Ahsoka Tano: ready, p1: {resources: 3}}
    - p2: pass
    - p1: activate Ahsoka Tano
  expect:
    Ahsoka Tano: exhausted
    next: p2

- name: short of resources she stays exhausted
  p1: {play: [Ahsoka Tano (elite)], resources: 1}
  steps:
    - p1: activate Ahsoka Tano
  expect:
    Ahsoka Tano: exhausted
    next: p2

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 03031], resources: 2}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: an opponent's activation is not your first of the round
  p1: {play: [It = 03031], resources: 1, hand: ["Rally = event cost 0; play: ready one of you.characters"]}
  p2: {hand: ["Shove = event cost 0; play: activate one of opponent.characters"]}
  turn: p2
  luck: [It 1R]
  steps:
    - p2: play Shove
    - p1: play Rally
    - p2: pass
    - p1: resolve It 1R
    - p2: pass
    - p1: [activate It, yes]
  expect: {It: ready, p1: {resources: 1}}

- name: a downgrade's die is not one that you rolled
  p1: {play: [It = 03031], resources: 2}
  p2: {play: [B = character, 12044 (on It)]}
  steps:
    - p1: [activate It, yes]
  expect:
    It: ready
    p1: {resources: 1}

- name: back from defeat, her next activation is a first one
  p1:
    play: [P = character, It = 03031]
    hand: ["Fall = event cost 0; play: defeat you.characters blue", "Rise = event cost 0; play: put you.aside character into play"]
    resources: 1
  steps:
    - p1: [activate It, no]
    - p2: claim
    - p1: [play Fall, play Rise, activate It, yes]
  expect:
    It: ready

- name: a new controller's first activation counts
  p1: {play: [P = character, It = 03031], resources: 1}
  p2: {hand: ["Turn = event cost 0; play: take control of opponent.characters blue"], resources: 1}
  steps:
    - p1: [activate It, yes]
    - p2: play Turn
    - p1: pass
    - p2: [activate It, yes]
  expect:
    It: ready

- name: a die already in the pool is not paid for
  p1: {play: [It = 03031 (elite)], pool: [It 1Sh], resources: 1}
  steps:
    - p1: [activate It, "yes"]
  expect: {It: ready, p1: {resources: 0}}

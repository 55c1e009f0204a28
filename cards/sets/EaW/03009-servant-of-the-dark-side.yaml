- name: he may take an upgrade from a blue ally who falls
  p1: {pool: [1RD]}
  p2: {play: [Servant = 03009, A = blue character (damage 9), Saber = upgrade die 1MD 2MD 3MD 1Sh 1R - (on A), Cloak = upgrade (on A)], pool: [Saber 2MD]}
  steps:
    - p1: [resolve 1RD, pick A]
    - p2: ["yes", pick Saber]
  expect: {Saber: on Servant, Cloak: in discard, A: defeated, p2: {pool: []}}

- name: a red ally leaves him nothing
  p1: {pool: [1RD]}
  p2: {play: [Servant = 03009, A = red character (damage 9), Cloak = upgrade (on A)]}
  steps:
    - p1: [resolve 1RD, pick A]
  expect: {Cloak: in discard, next: p2}

- name: it triggers for a character that is defeated together with it
  turn: p2
  p1: {play: [It = 03009 (damage 6), Pal = blue character (damage 9), Boss = unique character, Kit = upgrade (on Pal)]}
  p2: {hand: [Kill Them All], resources: 1}
  steps:
    - p2: play Kill Them All
    - offers: [yes, no]

- name: an exhausted upgrade stays exhausted, and a fourth forces a discard
  p1: {pool: [1RD]}
  p2: {play: [It = 03009, A = blue character (damage 9), Kit = upgrade (exhausted on A), U = upgrade (on It), V = upgrade (on It), W = upgrade (on It)]}
  steps:
    - p1: [resolve 1RD, pick A]
    - p2: [yes, pick U]
  expect: {Kit: exhausted on It, U: in discard, A: defeated}

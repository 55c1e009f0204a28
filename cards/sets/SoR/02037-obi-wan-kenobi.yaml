- name: as he falls he plays a blue card from hand or discard pile
  turn: p2
  p1: {play: [Obi-Wan Kenobi (damage 10), Pal = character], hand: [A = blue support cost 5, B = red support cost 0], discard: [C = blue support cost 4]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Obi-Wan Kenobi]
    - p1: yes
    - offers: [pick A, pick C]
    - p1: pick C
  expect:
    C: in play
    Obi-Wan Kenobi: defeated

- name: healing does not save him
  source: the FAQ
  turn: p2
  p1: {play: [Obi-Wan Kenobi (damage 10), Pal = character], hand: [Cure = 02132]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Obi-Wan Kenobi]
    - p1: [yes, pick Obi-Wan Kenobi]
  expect:
    Obi-Wan Kenobi: defeated
    Cure: in discard

- name: of two sacrifices only one exhausts a character
  source: the FAQ
  p1: {play: [Obi-Wan Kenobi (damage 10), Pal = character], hand: [One = 01118], discard: [Two = 01118], resources: 1}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [play One, yes, pick A]
  expect:
    Obi-Wan Kenobi: defeated
    A: exhausted
    B: ready
    Pal: ready
    next: p2

- name: he guards
  p1: {play: [Obi-Wan Kenobi]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Obi-Wan Kenobi, pick 2RD]
  expect:
    Obi-Wan Kenobi: damage 2
    p2: {pool: []}

- name: an upgrade with Redeploy that he plays on himself moves on
  p1: {play: [It = 02037 (damage 10), A = character], discard: [Saber = blue upgrade cost 4; Redeploy]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick It]
    - p1: [yes, pick It, yes]
  expect: {It: defeated, Saber: on A}

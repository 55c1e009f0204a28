- name: the dice of fallen Jedi return, once
  p1: {hand: [Beings = 12059, Again = 12059], resources: 4, defeated: [A = unique character jedi points 9/12 die 1RD 2RD 3MD 1Sh 1R - (elite), B = character jedi die 1RD 2RD 3MD 1Sh 1R -, C = character sith die 1RD 2RD 3MD 1Sh 1R -]}
  p2: {defeated: [Foe = character jedi die 1RD 2RD 3MD 1Sh 1R -], claimed: true}
  steps:
    - p1: play Beings
    - expect: {p1: {pool: 3}}
    - p1: play Again
  expect: {p1: {pool: 3}}

- name: a resolved die is gone
  luck: [1R]
  p1: {hand: [Beings = 12059], resources: 2, defeated: [A = character jedi die 1RD 2RD 3MD 1Sh 1R -]}
  p2: {claimed: true}
  steps:
    - p1: [play Beings, resolve A 1R]
  expect: {p1: {pool: 0, resources: 1}}

- name: a set-aside die of the same title is not the fallen Jedi's own
  p1: {play: ["A = character; action: roll a die of card 01035"], defeated: [Luke = 01035], hand: [It = 12059], resources: 2}
  steps:
    - p1: use A
    - p2: pass
    - p1: play It
  expect: {p1: {pool: 2}}

- name: two fallen Jedi of one title bring a die each
  p1: {defeated: ["2x A = character jedi die 1RD 2RD 3MD 1Sh 1R -"], hand: [It = 12059], resources: 2}
  steps:
    - p1: play It
  expect: {p1: {pool: 2}}

- name: a die that Way of the Dark brought back is not rolled again
  p1: {defeated: [A = character jedi die 1RD 2RD 3MD 1Sh 1R -], hand: [It = 12059, Way = 07053], resources: 3}
  p2: {claimed: true}
  steps:
    - p1: [play Way, play It]
  expect: {p1: {pool: 1}}

- name: an opponent's fallen Jedi and your fallen Sith bring nothing
  p1: {defeated: [A = character jedi die 1R 1R 1R 1R 1R 1R (elite), B = character sith die 1Sh 1Sh 1Sh 1Sh 1Sh 1Sh], hand: [Luminous Beings Are We], resources: 2}
  p2: {defeated: [C = character jedi die 1RD 1RD 1RD 1RD 1RD 1RD]}
  steps:
    - p1: play Luminous Beings Are We
  expect: {p1: {pool: [A 1R, A 1R]}}

- name: a die whose special keeps it in the pool is set aside all the same
  p1: {defeated: ["22044"], hand: [Luminous Beings Are We], resources: 2}
  luck: [Sp]
  steps:
    - p1: play Luminous Beings Are We
    - p2: pass
    - p1: [resolve Luke Skywalker Sp, "yes"]
  expect: {p1: {pool: []}, next: p2}

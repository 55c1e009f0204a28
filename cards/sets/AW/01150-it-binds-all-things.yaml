- name: takes one off a blue upgrade
  p1: {play: [Ace = character, It Binds All Things], hand: [Robe = blue upgrade cost 2], resources: 2}
  steps:
    - p1: [play Robe, yes]
  expect:
    p1: {resources: 1}
    It Binds All Things: exhausted

- name: can be declined
  p1: {play: [Ace = character, It Binds All Things], hand: [Robe = blue upgrade cost 2], resources: 2}
  steps:
    - p1: [play Robe, no]
  expect:
    p1: {resources: 0}
    It Binds All Things: ready

- name: brings only a blue upgrade within reach
  p1: {play: [Ace = character, It Binds All Things], hand: [Robe = blue upgrade cost 2, Gun = red upgrade cost 2, Shrine = blue support cost 2], resources: 1}
  steps:
    - has: [play Robe]
    - lacks: [play Gun, play Shrine]
    - p1: play Robe
  expect:
    p1: {resources: 0}
    Robe: on Ace

- name: does not help the opponent
  p1: {hand: [Robe = blue upgrade cost 2], resources: 2}
  p2: {play: [Foe = character, It Binds All Things]}
  steps:
    - p1: play Robe
  expect:
    p1: {resources: 0}
    next: p2

- name: it adds to the discount for replacing
  p1: {play: [It = 01150, Old = upgrade cost 2 (on Pawn1)], hand: [New = blue upgrade cost 3]}
  steps:
    - p1: play New
  expect: {New: on Pawn1, Old: in discard, It: exhausted}

- name: two copies take off two
  p1: {play: [A = character, S = 01150, T = 01150], hand: [U = blue upgrade cost 2, V = blue support cost 1]}
  steps:
    - lacks: [play V]
    - p1: [play U, ability S]
  expect:
    S: exhausted
    T: exhausted
    U: on A

- name: two copies add up
  p1: {play: [It = 17071, Twin = 17071], hand: [Saber = blue upgrade cost 2]}
  steps:
    - p1: play Saber
    - p1: ability It
  expect: {Saber: on Pawn1, It: exhausted, Twin: exhausted}

- name: a blue support is not cheapened
  p1: {play: [A = character, It = 01150], hand: [S = blue support cost 1], resources: 1}
  steps:
    - p1: play S
  expect: {It: ready, p1: {resources: 0}}

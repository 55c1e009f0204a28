- name: he takes a Blue upgrade whatever it asks for
  p1: {play: [Ezra = 09089, Other = yellow character], hand: ["Trick = blue upgrade cost 0; only blue"]}
  steps:
    - p1: play Trick
  expect: {Trick: on Ezra}

- name: the dice of a player who has claimed join yours
  p1: {play: [Ezra = 09089], pool: [+1MD]}
  p2: {pool: [2MD, 1R], claimed: true}
  steps:
    - p1: [resolve 2MD, pick +1MD, pick Pawn2, resolve 1R]
  expect: {Pawn2: damage 3, p1: {resources: 1}, p2: {pool: [], resources: 0}}

- name: not before the claim
  p1: {play: [Ezra = 09089]}
  p2: {pool: [1R]}
  steps:
    - lacks: [resolve 1R]

- name: an effect that resolves your die can take one
  p1: {play: [Ezra = 09089], hand: ["Boost = event cost 0; play: resolve one of you.pool showing resource increased by 1"]}
  p2: {pool: [1R], claimed: true}
  steps:
    - p1: play Boost
  expect: {p1: {resources: 2}}

- name: the claim action opens that player's pool
  turn: p2
  p1: {play: [Ezra = 09089]}
  p2: {pool: [1R]}
  steps:
    - p2: claim
    - has: [resolve 1R]

- name: a claim made by a card's effect is not the claim action
  turn: p2
  p1: {play: [Ezra = 09089], battlefield: Wheeta Palace}
  p2: {hand: [The Day is Ours], resources: 2, pool: [1R]}
  steps:
    - p2: [play The Day is Ours, no]
    - lacks: [resolve 1R]

- name: a Blue upgrade stays restricted on his friend, and a red one on him
  p1: {play: [Ezra = 09089, B = yellow character], hand: ["U = blue upgrade cost 0; only blue", "R = red upgrade cost 0; only red"]}
  steps:
    - lacks: [play R]
    - p1: play U
  expect:
    U: on Ezra

- name: a claimer's modifier joins your die
  p1: {play: [Ezra = 09089], pool: [2RD]}
  p2: {pool: [+1RD]}
  turn: p2
  steps:
    - p2: claim
    - p1: [resolve 2RD, pick +1RD, pick Pawn2]
  expect:
    Pawn2: damage 3

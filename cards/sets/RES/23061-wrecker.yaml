- name: a Red support sets him off
  p1: {play: [Wrecker = 23061], hand: [Tank = red support, Cart = support], pool: [Wrecker 2ID, 3MD]}
  steps:
    - p1: play Cart
    - p2: pass
    - p1: [play Tank, "yes"]
  expect: {Pawn2: damage 3, p1: {pool: [3MD]}}

- name: any die becomes indirect damage
  p1: {play: [Wrecker = 23061], pool: [2R]}
  steps:
    - p1: use Wrecker
  expect: {Pawn2: damage 2}

- name: his die is resolved from an opponent's pool
  p1: {play: [It = 23061], hand: [Depot = red support cost 0]}
  p2: {pool: [It 2RD]}
  steps:
    - p1: [play Depot, "yes", pick Pawn2]
  expect: {Pawn2: damage 3, p2: {pool: []}}

- name: a red event does nothing, and a red upgrade on another character sets him off
  p1: {play: [It = 23061, A = character], hand: [E = red event cost 0, U = red upgrade cost 0], pool: [It 2ID]}
  steps:
    - p1: play E
    - p2: pass
    - p1: [play U, pick A, yes]
  expect: {Pawn2: damage 3}

- name: Advanced Training lets his blank be the damage die
  p1: {play: [It = 23061, 09133], hand: [U = red support cost 0], pool: [It -]}
  steps:
    - p1: [play U, yes]
  expect: {Pawn2: damage 2}

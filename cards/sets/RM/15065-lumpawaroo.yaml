- name: half of what he guards against is dealt out
  p1: {play: [It = 15065 (shields 1)]}
  p2: {pool: [5MD]}
  steps:
    - p1: [activate It, pick 5MD, pick Pawn2]
  expect: {It: damage 4, Pawn2: damage 2}

- name: six damage strengthens his die
  p1: {play: [It = 15065 (damage 6)], pool: [It 2MD1], resources: 1}
  steps:
    - p1: [resolve It 2MD1, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: five does not
  p1: {play: [It = 15065 (damage 5)], pool: [It 2MD1], resources: 1}
  steps:
    - p1: [resolve It 2MD1, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: in a rage one is enough
  p1: {play: [It = 15065 (damage 1)], hand: [Wookiee Rage], pool: [It 2MD1], resources: 1}
  steps:
    - p1: [play Wookiee Rage, resolve It 2MD1, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: the blow that defeats him is still answered
  p1: {play: [It = 15065 (damage 7), Friend = character]}
  p2: {play: [Foe = character], pool: [6MD]}
  turn: p2
  steps:
    - p2: [resolve 6MD, pick It]
    - p1: pick Foe
  expect: {It: defeated, Foe: damage 3}

- name: damage that his shields block is answered too
  turn: p2
  p1: {play: [It = 15065 (shields 3)]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick It]
    - p1: pick Pawn2
  expect: {It: damage 0, Pawn2: damage 1}

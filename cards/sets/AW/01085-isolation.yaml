- name: a blue character lets you remove anyone's character die
  p1: {play: [A = blue character], hand: [Isolation], resources: 1, pool: [character 1R]}
  p2: {pool: [character 2MD, upgrade 3MD, support 3RD]}
  steps:
    - p1: play Isolation
    - offers: [pick 1R, pick 2MD]
    - p1: pick 2MD
  expect:
    p2: {pool: [3MD, 3RD]}

- name: an opponent's blue character does not
  p1: {hand: [Isolation], resources: 1}
  p2: {play: [Foe = blue character], pool: [character 2MD]}
  steps:
    - p1: play Isolation
  expect:
    p2: {pool: [2MD]}

- name: the die of an upgrade on a character is safe
  p1: {play: [Monk = blue character], hand: [Isolation], resources: 1}
  p2: {play: [Pawn2 = character, Gun = upgrade die 2RD 2RD 2RD 2RD 2RD 2RD (on Pawn2)], pool: [Gun 2RD]}
  steps:
    - p1: play Isolation
  expect: {p2: {pool: 1}, next: p2}

- name: the reprint removes either player's character die
  p1: {play: [A = blue character], hand: [It = 09010], resources: 1, pool: [character 1R]}
  p2: {pool: [character 2RD, upgrade 3RD]}
  steps:
    - p1: play It
    - offers: [pick 1R, pick 2RD]

- name: the reprint cannot spot a blue support
  p1: {play: [A = red character, S = blue support], hand: [It = 20023], resources: 1}
  p2: {pool: [character 2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: 1}}

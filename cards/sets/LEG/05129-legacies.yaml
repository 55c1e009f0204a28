- name: a modifier resolves alone
  p1: {play: [A = blue character], pool: [+2R, 1Sh], hand: [Legacies]}
  steps:
    - p1: play Legacies
  expect:
    p1: {resources: 2, pool: [1Sh]}

- name: nothing without a blue character
  p1: {pool: [+2R], hand: [Legacies]}
  steps:
    - p1: play Legacies
  expect:
    p1: {resources: 0}

- name: the freed die takes no other modifier with it
  p1: {play: [Jedi = blue character], hand: [It = 05129], pool: [+2MD, +1MD]}
  steps:
    - p1: [play It, resolve +2MD, pick Pawn2]
  expect: {Pawn2: damage 2, p1: {pool: [+1MD]}}

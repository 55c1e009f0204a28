- name: Jedi dice are safe
  p1: {hand: [It = 09062], resources: 1, play: [A = character jedi]}
  p2: {pool: [jedi 1MD, 2MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: [1MD]}

- name: it needs a Jedi
  p1: {hand: [It = 09062], resources: 1}
  p2: {pool: [2MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: 1}

- name: an opponent's Jedi cannot be spotted
  p1: {hand: [It = 09062], resources: 1}
  p2: {play: [B = character jedi], pool: [2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: [2RD]}}

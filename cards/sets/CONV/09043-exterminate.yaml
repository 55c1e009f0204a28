- name: the chosen subtype is spared
  p1: {hand: [It = 09043], resources: 1, pool: [character 1R]}
  p2: {pool: [character jedi 1MD, character sith 2MD, support 3MD]}
  steps:
    - p1: play It
    - p2: name jedi
  expect:
    p2: {pool: [1MD, 3MD]}
    p1: {pool: 1}

- name: any opponent's choice protects them all
  p1: {hand: [It = 09043], resources: 1}
  p2: {pool: [character jedi 1MD, character sith 2MD, character droid 3MD]}
  p3: {resources: 0}
  steps:
    - p1: play It
    - p2: name jedi
    - p3: name sith
  expect:
    p2: {pool: [1MD, 2MD]}

- name: your own dice and upgrade dice stay
  p1: {hand: [Exterminate], resources: 1, pool: [red character 1R]}
  p2: {pool: [red character 2RD, red upgrade 1MD]}
  steps:
    - p1: play Exterminate
    - p2: name jedi
  expect: {p1: {pool: 1}, p2: {pool: [1MD]}}

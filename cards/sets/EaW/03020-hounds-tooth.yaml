- name: a yellow character die of yours becomes a resource
  luck: [1Dr]
  p1: {play: [P = character, Hound's Tooth], pool: [yellow character 1RD, red character 2RD, yellow upgrade 3RD]}
  p2: {pool: [yellow character 1MD]}
  steps:
    - p1: [activate Hound's Tooth, yes]
  expect:
    p1: {resources: 1, pool: [2RD, 3RD, Hound's Tooth 1Dr]}

- name: an opponent who activates it gets you nothing
  turn: p2
  p1: {play: [A = character, It = 03020], pool: [yellow character 1F]}
  p2: {hand: ["Trick = event cost 0; play: activate opponent.supports"]}
  steps:
    - p2: play Trick
  expect: {It: exhausted, next: p1}

- name: a Yellow upgrade's die cannot pay
  p1: {play: [It = 17060], pool: [yellow upgrade 1RD, red character 2RD]}
  p2: {pool: [yellow character 1MD]}
  steps:
    - p1: activate It
  expect: {next: p2, p1: {resources: 0}}

- name: an opponent's Yellow character die cannot pay
  p1: {play: [03020], pool: [red character 1MD]}
  p2: {pool: [yellow character 2MD]}
  steps:
    - p1: activate Hound's Tooth
  expect: {p1: {resources: 0}, p2: {pool: 1}, next: p2}

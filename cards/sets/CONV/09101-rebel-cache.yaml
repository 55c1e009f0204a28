- name: two resources rolled together store one
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R - (elite), It = 09101]}
  luck: [1R, 1R]
  steps:
    - p1: [activate A, yes]
  expect:
    It: resources 1
    next: p2

- name: two can be taken
  p1: {play: [A = character, It = 09101 (resources 4)], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
    - offers: [number 0, number 1, number 2]
    - p1: number 2
  expect:
    It: resources 2
    p1: {resources: 2}

- name: a scoundrel takes three
  p1: {play: [A = character scoundrel, It = 09101 (resources 4)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, number 3]
  expect:
    p1: {resources: 3}

- name: a reroll to a resource stores one
  luck: [1R]
  p1: {play: [A = character, It = 09101], hand: [X = event cost 9], pool: [2MD]}
  steps:
    - p1: [reroll with X, yes]
  expect: {It: resources 1}

- name: rerolling an opposing die to a resource stores one
  luck: [1R]
  p1: {play: [A = character, It = 09101], hand: ["X = event cost 0; play: reroll dice"]}
  p2: {pool: [2MD]}
  steps:
    - p1: [play X, yes]
  expect: {It: resources 1}

- name: an opponent rerolling your die stores none
  luck: [1R]
  turn: p2
  p1: {play: [A = character, It = 09101], pool: [2MD]}
  p2: {hand: ["X = event cost 0; play: reroll dice"]}
  steps:
    - p2: play X
  expect: {It: resources 0, next: p1}

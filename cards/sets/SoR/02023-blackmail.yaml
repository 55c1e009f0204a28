- name: the opponent can buy the die off
  p1: {play: [A = character, Blackmail (on A)]}
  p2: {resources: 2}
  steps:
    - p1: activate A
    - p2: yes
  expect:
    p1: {pool: [], resources: 1}
    p2: {resources: 1}

- name: a reroll renews the offer
  source: its clarification
  luck: [2Dc]
  p1: {play: [A = character, Blackmail (on A)], hand: [Filler]}
  p2: {resources: 1}
  steps:
    - p1: activate A
    - p2: [no, pass]
    - p1: reroll with Filler
    - p2: yes
  expect:
    p1: {pool: [], resources: 1}

- name: a penniless opponent is not asked
  p1: {play: [A = character, Blackmail (on A)]}
  steps:
    - p1: activate A
  expect:
    p1: {pool: 1}
    next: p2

- name: a later opponent may pay when the first will not
  p3: {resources: 1}
  p1: {play: [A = character, Blackmail (on A)]}
  p2: {resources: 1}
  steps:
    - p1: activate A
    - p2: no
    - p3: yes
  expect:
    p1: {pool: [], resources: 1}
    p3: {resources: 0}

- name: quick hands resolve it before the offer
  source: the FAQ
  luck: [3Sh]
  p1: {play: [A = yellow character, Blackmail (on A), Hands = 02150 (on A)]}
  p2: {resources: 1}
  steps:
    - p1: [activate A, ability Hands, yes, pick A]
  expect:
    A: shields 3
    p2: {resources: 1}
    next: p2

- name: the resource goes to the die's controller, and only one opponent pays
  p1: {play: [It = 02023 (on Pawn1)]}
  p2: {resources: 2}
  p3: {resources: 2}
  luck: [It 2Dc]
  steps:
    - p1: activate Pawn1
    - p2: yes
  expect: {p1: {resources: 1, pool: []}, p2: {resources: 1}, p3: {resources: 2}, next: p2}

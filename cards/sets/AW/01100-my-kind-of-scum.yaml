- name: gains what was really lost, not the die's value
  p1: {play: [Ace = character, My Kind of Scum], pool: [3Dr]}
  p2: {resources: 2}
  steps:
    - p1: [resolve 3Dr, yes]
  expect:
    p1: {resources: 2}
    p2: {resources: 0}
    My Kind of Scum: exhausted

- name: can be declined
  p1: {play: [Ace = character, My Kind of Scum], pool: [1Dr]}
  p2: {resources: 2}
  steps:
    - p1: [resolve 1Dr, no]
  expect:
    p1: {resources: 0}
    My Kind of Scum: ready

- name: ignores other symbols and the opponent's dice
  p1: {play: [Ace = character, My Kind of Scum], pool: [2R]}
  p2: {pool: [1Dr]}
  steps:
    - p1: resolve 2R
    - p2: resolve 1Dr
  expect:
    p1: {resources: 1}
    My Kind of Scum: ready
    next: p1

- name: a modified die gains the whole loss
  p1: {play: [Ace = character, My Kind of Scum], pool: [+2Dr, 1Dr]}
  p2: {resources: 4}
  steps:
    - p1: [resolve 1Dr, pick +2Dr, yes]
  expect:
    p1: {resources: 3}
    p2: {resources: 1}
    next: p2

- name: a modifier that resolves alone triggers it even if nothing is lost
  p1:
    play: [A = red character, B = red character, My Kind of Scum, Lone = 24026 (on Guard), Guard = guard character]
    pool: [Lone +1MD]
    hand: [Target Their Supplies]
  steps:
    - p1: [play Target Their Supplies, yes]
  expect:
    My Kind of Scum: exhausted

- name: unpaid
  p1: {resources: 1, play: [A = character, It = 03057 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, no]
  expect:
    It: in hand
    p1: {pool: [], resources: 1}

- name: paid
  p1: {resources: 1, play: [A = character, It = 03057 (on A)]}
  p2: {play: [B = character]}
  luck: [It 3R]
  steps:
    - p1: [activate A, yes]
  expect:
    p1: {pool: [It 3R], resources: 0}

- name: goes home when its owner will not pay
  p1: {play: [A = character, It = 03057 (on A)], resources: 1}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, no]
  expect:
    p1: {resources: 1, hand: [It], pool: []}

- name: once it has been replaced it stays in the discard pile
  p1: {play: [Sabine = 03040, It = 03057 (on Sabine)], discard: [Gun = upgrade weapon cost 0]}
  steps:
    - p1: [activate Sabine, ability Sabine, yes, pick It]
  expect: {It: in discard, Gun: on Sabine}

- name: with no resource it returns, and its die leaves the pool
  p1: {play: [A = character, It = 03057 (on A)], pool: [It 3R]}
  steps:
    - p1: activate A
  expect: {p1: {hand: [It], pool: []}}

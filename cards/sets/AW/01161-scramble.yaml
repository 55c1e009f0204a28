- name: rerolls the whole opposing pool
  p1: {play: [Ace = yellow character], hand: [Scramble], pool: [2R]}
  p2: {pool: [2RD, 3MD]}
  luck: [1Sh, 1Sh]
  steps:
    - p1: play Scramble
  expect:
    p1: {pool: [2R]}
    p2: {pool: [1Sh, 1Sh]}

- name: nothing without a yellow character
  p1: {hand: [Scramble]}
  p2: {pool: [2RD, 3MD]}
  steps:
    - p1: play Scramble
  expect:
    p2: {pool: [2RD, 3MD]}

- name: of two opponents only the chosen one's dice are rerolled
  p1: {play: [A = yellow character], hand: [Scramble = 01161], pool: [2MD]}
  p2: {pool: [2RD]}
  p3: {pool: [3RD]}
  luck: [1R]
  steps:
    - p1: [play Scramble, pick p3]
  expect: {p1: {pool: [2MD]}, p2: {pool: [2RD]}, p3: {pool: [1R]}}

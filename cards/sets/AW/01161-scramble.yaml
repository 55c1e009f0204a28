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

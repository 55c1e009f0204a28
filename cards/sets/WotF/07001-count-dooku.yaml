- name: his die turns to melee and theirs away from it
  p1: {play: [Count Dooku]}
  p2: {pool: [A = 3MD, 2RD]}
  luck: [Count Dooku 1F]
  steps:
    - p1: [activate Count Dooku, yes]
    - offers: [side 2MD, side 3MD1]
    - p1: [side 2MD, side 1Sh]
  expect:
    p1: {pool: [Count Dooku 2MD]}
    p2: {pool: [A 1Sh, 2RD]}

- name: theirs turns even if his does not
  p1: {play: [Count Dooku]}
  p2: {pool: [A = 3MD]}
  luck: [Count Dooku 1F]
  steps:
    - p1: [activate Count Dooku, no, side 1Sh]
  expect:
    p1: {pool: [Count Dooku 1F]}
    p2: {pool: [A 1Sh]}

- name: his upgrade's die is no choice, and an opposing melee modifier must turn
  p1: {play: [Count Dooku, Saber = upgrade die 1MD 2MD 1F 1Sh 1R - (on Count Dooku)]}
  p2: {pool: [Plus = +2MD, 2RD]}
  luck: [Count Dooku 2MD, Saber 1R]
  steps:
    - p1: [activate Count Dooku, "yes"]
    - lacks: [side +2MD, done, "no"]
    - p1: side -
  expect: {p1: {pool: [Count Dooku 3MD1, Saber 1R]}, p2: {pool: [Plus -, 2RD]}}

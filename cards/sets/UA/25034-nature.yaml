- name: your creature removes a die
  p1: {play: [Cat = support creature], hand: [Nature]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Nature
  expect: {p2: {pool: []}}

- name: theirs does not
  p1: {hand: [Nature]}
  p2: {play: [Cat = support creature], pool: [3MD]}
  steps:
    - p1: play Nature
  expect: {p2: {pool: 1}}

- name: a creature upgrade is spotted, and your own die can go
  p1: {play: [Hero = character, Pet = upgrade creature (on Hero)], hand: [Nature], pool: [1R]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play Nature, pick 1R]
  expect:
    p1: {pool: []}
    p2: {pool: [3MD]}

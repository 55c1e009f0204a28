- name: a cheap character's own dice roll in
  p1: {play: [A = character points 12/15 die 1RD 2RD 3RD 1Sh 1R - (elite), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A), B = character points 13/16 die 1RD 2RD 3RD 1Sh 1R - (elite)], hand: [It = 12026], resources: 2}
  luck: [1R, 2RD]
  steps:
    - p1: [play It]
  expect: {A: ready, p1: {pool: [A 1R, A 2RD]}}

- name: a die that is already in the pool stays as it is
  p1: {play: [A = character points 8/12 die 1RD 2RD 3RD 1Sh 1R - (elite)], hand: [It = 12026], pool: [A 3RD], resources: 2}
  luck: [1Sh]
  steps:
    - p1: play It
  expect: {p1: {pool: [A 3RD, A 1Sh]}}

- name: a support that is spotted as a character has no character dice
  p1: {play: [A = character points 20, Grogu = 24077], hand: [It = 12026], resources: 2}
  steps:
    - p1: play It
  expect: {p1: {pool: 0}}

- name: an elite character counts at its elite points
  p1:
    play: [A = unique character points 12/16 die 1R 1R 1R 1R 1R 1R (elite), B = unique character points 11/15 die 1Sh 1Sh 1Sh 1Sh 1Sh 1Sh (elite exhausted)]
    hand: [Call to Action]
    resources: 2
  steps:
    - p1: play Call to Action
  expect: {p1: {pool: [B 1Sh, B 1Sh]}}

- name: a character made elite in play keeps its points
  p1:
    play: [A = unique character points 12/16 die 1R 1R 1R 1R 1R 1R]
    hand: [Call to Action, "Medal = event cost 0; play: promote you.characters"]
    resources: 2
  steps:
    - p1: play Medal
    - p2: pass
    - p1: play Call to Action
  expect: {p1: {pool: [A 1R, A 1R]}}

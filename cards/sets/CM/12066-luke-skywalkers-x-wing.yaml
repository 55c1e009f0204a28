- name: without Luke it rerolls
  luck: [1Sh]
  p1: {play: [A = character, Wing = 12066], pool: [Wing 1RD]}
  steps:
    - p1: use Wing
  expect: {p1: {pool: [Wing 1Sh]}}

- name: with Luke aboard it can turn
  script: |
    card X1 "Luke Skywalker"
      character health 9
  p1: {play: [Wing = 12066, X1 (piloting Wing)], pool: [Wing 1RD]}
  steps:
    - p1: [use Wing, option 2, side 2RD]
  expect: {p1: {pool: [Wing 2RD]}}

- name: of an elite ship's dice, one is rerolled
  luck: [1Sh]
  p1: {play: [A = character, It = 12066 (dice 2)], pool: [It 1RD, It 2RD]}
  steps:
    - p1: [use It, pick It 1RD]
  expect: {p1: {pool: [It 1Sh, It 2RD]}}

- name: a Luke who is not aboard does not help
  p1: {play: [Luke = 01035, It = 12066], pool: [It -]}
  luck: [It 1Sh]
  steps:
    - p1: use It
  expect: {p1: {pool: [It 1Sh]}, next: p2}

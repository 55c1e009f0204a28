- name: rebuilds with a mod
  p1: {discard: [S = support droid cost 2, M = upgrade mod cost 2; modify droid support, U = upgrade], play: [A = character], hand: [It = 11104], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: yes
  expect:
    M: on S
    U: in discard
    p1: {resources: 1}

- name: with no droid to play no mod is played
  p1: {discard: [M = upgrade mod cost 1; modify droid support], play: [S = support droid], hand: [It = 11104], resources: 5}
  steps:
    - p1: play It
  expect: {M: in discard, p1: {resources: 4}, next: p2}

- name: a mod for any support is not for droids alone
  p1: {discard: [S = support droid vehicle cost 1, M = upgrade mod cost 1; modify vehicle support], hand: [It = 11104], resources: 5}
  steps:
    - p1: play It
  expect: {S: in play, M: in discard, next: p2}

- name: three mods are each paid for
  p1: {discard: [S = support droid cost 1, M = upgrade mod cost 2; modify droid support, N = upgrade mod cost 2; modify droid support, O = upgrade mod cost 1; modify droid], hand: [It = 11104], resources: 3}
  steps:
    - p1: [play It, yes, pick M]
    - p1: yes
  expect: {M: on S, O: on S, N: in discard, p1: {resources: 0}}

- name: the mods are played in any order
  p1: {discard: [S = support droid cost 1, M = upgrade mod cost 1; modify droid support, N = upgrade mod cost 1; modify droid support], hand: [It = 11104], resources: 2, replaced: true}
  steps:
    - p1: [play It, yes, pick N, yes]
  expect: {M: on S, N: on S, next: p2}

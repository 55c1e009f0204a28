- name: it comes loaded, and the shot adds one
  p1: {play: [A = character], hand: [Rifle = 23085], resources: 3}
  luck: [1R]
  steps:
    - p1: play Rifle
    - p2: pass
    - p1: activate A
    - p2: pass
    - p1: use Rifle
  expect: {p1: {resources: 2}, Rifle: resources 0}

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, Rifle = 23085 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Rifle: on B}

- name: the increase applies to a resource side too
  p1: {play: [A = character, It = 23085 (resources 1 on A)], pool: [It 1R]}
  steps:
    - p1: use It
  expect: {It: resources 0, p1: {resources: 2}}

- name: it jumps to one of a kind
  p1: {hand: [It = 11125], resources: 2, play: [A = character]}
  p2: {play: [B = character jedi, C = character jedi leader, D = character sith]}
  steps:
    - p1: [play It, pick B, "yes"]
  expect:
    B: damage 1
    C: damage 2
    p1: {resources: 0}

- name: it jumps from a character that it defeats
  p1: {hand: [It = 11125], resources: 2}
  p2: {play: [A = character trooper (damage 9), B = character trooper, C = character jedi]}
  steps:
    - p1: [play It, pick A, "yes"]
  expect: {A: defeated, B: damage 2, p1: {resources: 0}}

- name: it jumps by a subtype that an upgrade gave to the character that it defeats
  p1: {hand: [It = 11125], resources: 2}
  p2: {play: [A = character (damage 9), "Rank = upgrade; ongoing: host gains jedi (on A)", B = character trooper, C = character jedi]}
  steps:
    - p1: [play It, pick A, "yes"]
  expect: {A: defeated, C: damage 2}

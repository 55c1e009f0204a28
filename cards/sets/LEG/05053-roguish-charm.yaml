- name: the removed die's cost is gained
  p1: {play: [A = yellow character, Roguish Charm (on A)], pool: [Roguish Charm Sp]}
  p2: {pool: [4RD2, 1ID, 2R]}
  steps:
    - p1: resolve Roguish Charm Sp
    - offers: [pick 4RD2, pick 1ID]
    - p1: pick 4RD2
  expect:
    p1: {resources: 2}
    p2: {pool: [1ID, 2R]}

- name: it needs a yellow host
  p1: {hand: [Roguish Charm], resources: 2}
  steps:
    - lacks: [play Roguish Charm]

- name: an indirect cost gains nothing
  p1: {play: [A = yellow character, It = 05053 (on A)], pool: [It Sp]}
  p2: {pool: [3IDi1, 2R1]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {resources: 0}, p2: {pool: [2R1]}}

- name: a die that cannot be removed gives nothing
  p1: {play: [A = yellow character, It = 05053 (on A)], pool: [It Sp]}
  p2: {play: ["B = character; ongoing: you.pool cannot be removed"], pool: [3RD1]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {resources: 0}, p2: {pool: 1}}

- name: the resources are gained even if the die is saved
  p1: {play: [A = yellow character, It = 05053 (on A)], pool: [It Sp]}
  p2: {play: [Spy = character spy, Stolen Datapad (on Spy)], pool: [3MD1]}
  steps:
    - p1: resolve It Sp
  expect: {Stolen Datapad: in discard, p1: {resources: 1}, p2: {pool: [3MD1]}}

- name: it raids a support
  p1: {play: [A = character, Party = 12143]}
  p2: {play: [Foe = character (resources 1), Hut = support (resources 2)]}
  steps:
    - p1: [activate Party, "yes"]
  expect: {Hut: resources 1, p1: {resources: 1}}

- name: with nothing to raid it gains nothing
  p1: {play: [A = character, Party = 12143]}
  steps:
    - p1: activate Party
  expect: {p1: {resources: 0}, next: p2}

- name: only supports and upgrades that hold a resource can be raided
  p1: {play: [A = character (resources 1), Raiding Party, U = upgrade (resources 2 on A)]}
  steps:
    - p1: [activate Raiding Party, "yes"]
  expect: {U: resources 1, A: resources 1, p1: {resources: 1}}

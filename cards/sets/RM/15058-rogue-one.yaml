- name: activating strips a shield
  p1: {play: [A = character, It = 15058]}
  p2: {play: [Foe = character (shields 2)], pool: ["-"]}
  steps:
    - p1: [activate It, "yes"]
  expect: {Foe: shields 1, p2: {pool: 1}}

- name: with Luke aboard it can remove a die of no value
  p1: {play: [It = 15058, Luke = 01035 (piloting It)]}
  p2: {pool: [Sp, 1R]}
  luck: [It 2RD]
  steps:
    - p1: [activate It, "yes", option 2]
  expect: {p2: {pool: [1R]}}

- name: it strips a shield from a support
  p1: {play: [A = character, It = 15058]}
  p2: {play: [B = character, Dome = support (shields 2)]}
  steps:
    - p1: [activate It, "yes"]
  expect: {Dome: shields 1}

- name: his die adds a token
  p1: {play: [Kuiil, Hut = support], pool: [Kuiil 1R]}
  steps:
    - p1: [use Kuiil, option 1]
  expect: {Hut: resources 1, p1: {pool: 0}}

- name: or takes one away
  p1: {play: [Kuiil], pool: [Kuiil 1R]}
  p2: {play: [Kit = upgrade (damage 2 on Pawn2)]}
  steps:
    - p1: [use Kuiil, option 4]
  expect: {Kit: damage 1}

- name: an opposing upgrade can lose a token
  p1: {play: [Kuiil], pool: [Kuiil 1R]}
  p2: {play: [Pawn2 = character, Gun = upgrade (resources 2 on Pawn2)]}
  steps:
    - p1: [use Kuiil, option 2]
  expect: {Gun: resources 1}

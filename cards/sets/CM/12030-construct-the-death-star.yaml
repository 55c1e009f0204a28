- name: fifteen wins
  p1: {play: [A = character, It = 12030 (resources 13)], pool: [1R, +2R]}
  steps:
    - p1: [use It]
  expect: {winner: p1}

- name: fourteen does not
  p1: {play: [A = character, It = 12030 (resources 12)], pool: [1R, 2R]}
  steps:
    - p1: [use It]
  expect: {It: resources 14, next: p2}

- name: one die is too few
  p1: {play: [A = character, It = 12030], pool: [2R, 1MD]}
  steps:
    - lacks: [use It]

- name: modifiers and high values place just two
  p1: {play: [12030], pool: [+1R, 2R]}
  steps:
    - p1: use Construct the Death Star
  expect: {Construct the Death Star: resources 2, p1: {pool: []}}

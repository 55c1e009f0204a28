- name: a buried card removes a matching die
  p1: {play: [Sinjir = 12090], hand: [A = event], deck: [B = event], pool: [Sinjir 1R]}
  p2: {pool: [2R, 2RD]}
  steps:
    - p1: [resolve Sinjir 1R, "yes"]
  expect: {p1: {deck: [B, A]}, p2: {pool: [2RD]}}

- name: a die resolved as another symbol matches that symbol
  p1: {play: [Sinjir = 12090, Smuggler = 12088], pool: [Sinjir 2MD], hand: [Filler]}
  p2: {pool: [3MD, 2R]}
  luck: [Smuggler -]
  steps:
    - p1: [activate Smuggler, "yes", resolve Sinjir 2MD as resource, "yes"]
  expect: {p1: {resources: 2, hand: 0}, p2: {pool: [3MD]}}

- name: with no card in hand nothing is removed
  p1: {play: [It = 12090], pool: [It 1R]}
  p2: {pool: [2R]}
  steps:
    - p1: resolve It 1R
  expect: {p2: {pool: [2R]}, next: p2}

- name: activating adds one die
  p1: {play: [Rey]}
  luck: [Rey 2R, 1F]
  steps:
    - p1: activate Rey
  expect: {p1: {pool: [Rey 2R, Luke Skywalker 1F]}}

- name: elite she adds two
  p1: {play: [Rey (elite)]}
  steps:
    - p1: activate Rey
  expect: {p1: {pool: 4}}

- name: her die heals her
  p1: {play: [Rey (damage 4)], pool: [Rey 3MD]}
  steps:
    - p1: use Rey
  expect: {Rey: damage 1, p1: {pool: []}}

- name: the borrowed die is not hers to heal with
  p1: {play: [Rey = 21045B (damage 5)]}
  p2: {claimed: true}
  luck: [Rey 2Sh, 3MD]
  steps:
    - p1: [activate Rey, use Rey]
  expect: {Rey: damage 3, p1: {pool: 1, hand: 0}}

- name: the die heals with the increase that it had
  p1: {play: [It = 21045B (damage 5), Vow = 08053 (on It)], defeated: [Pal = character], pool: [It 2MD]}
  steps:
    - p1: use It
  expect: {It: damage 2, p1: {pool: []}}

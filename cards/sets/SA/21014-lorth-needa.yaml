- name: his dice are resolved at once or lost
  p1: {play: [Lorth Needa (elite)]}
  luck: [1R, "-"]
  steps:
    - p1: activate Lorth Needa
  expect: {p1: {resources: 1, pool: []}}

- name: he finds a capital ship in the deck
  p1: {play: [Lorth Needa], deck: [Ship = support capital-ship, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -]}
  steps:
    - p1: [use Lorth Needa, option 1]
    - offers: [pick Ship, done]
    - p1: pick Ship
  expect: {p1: {hand: [Ship]}}

- name: or in the discard pile
  p1: {play: [Lorth Needa], discard: [Ship = support capital-ship, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -]}
  steps:
    - p1: [use Lorth Needa, option 2, pick Ship]
  expect: {p1: {hand: [Ship]}}

- name: a focus may turn his other blank, which is then resolved
  p1: {play: [Needa = 21014 (elite)]}
  luck: [Needa 2F, Needa -]
  steps:
    - p1: [activate Needa, pick Needa -, side 1R]
  expect: {p1: {resources: 1, pool: []}}

- name: two off a vehicle
  p1: {hand: [V = support vehicle cost 3], resources: 2, play: [A = character, It = 03096]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, yes]
  expect:
    V: in play
    p1: {resources: 1}
    It: exhausted

- name: one off the rest
  p1: {hand: [V = support cost 3], resources: 2, play: [A = character, It = 03096]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, yes]
  expect:
    p1: {resources: 0}

- name: a card that is not played stays revealed
  p1: {play: [Rally Aid], hand: [Tank = support vehicle cost 2, Gun = upgrade cost 1]}
  luck: [Tank]
  steps:
    - p1: [use Rally Aid, no]
  expect: {Rally Aid: exhausted, p1: {hand: 2}, p2: {sees: [Tank]}}

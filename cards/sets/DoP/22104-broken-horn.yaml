- name: a discard resolves it for its cost more
  p1: {play: [Broken Horn], pool: [Broken Horn 3ID1], hand: [Filler], resources: 1}
  steps:
    - p1: [use Broken Horn, option 2]
  expect:
    Pawn2: damage 4
    p1: {resources: 0, hand: []}

- name: so does its captain, with a cost in damage too
  p1: {play: [Broken Horn, 22100], pool: [Broken Horn 2Shi1]}
  steps:
    - p1: [use Broken Horn, option 1, pick Cikatro Vizago]
  expect:
    Cikatro Vizago: damage 1 shields 3

- name: with neither the die stays
  p1: {play: [Broken Horn], pool: [Broken Horn 2RD]}
  steps:
    - p1: [use Broken Horn, option 1]
  expect:
    p1: {pool: 1}
    next: p2

- name: a side with no cost gains nothing
  p1: {play: [22104], hand: [Filler], pool: [Broken Horn 1R]}
  steps:
    - p1: [use Broken Horn, option 2]
  expect: {p1: {resources: 1, hand: 0}}

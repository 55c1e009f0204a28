- name: everyone can be made to draw
  p1: {play: [A = character, Bartering (on A)], pool: [Bartering Sp]}
  steps:
    - p1: [resolve Bartering Sp, yes]
  expect:
    p1: {resources: 1, hand: 1}
    p2: {hand: 1}

- name: or no one
  p1: {play: [A = character, Bartering (on A)], pool: [Bartering Sp]}
  steps:
    - p1: [resolve Bartering Sp, no]
  expect:
    p1: {resources: 1, hand: 0}
    p2: {hand: 0}

- name: the others draw though your own deck is empty
  p1: {play: [A = character, Bartering (on A)], pool: [Bartering Sp], deck: []}
  p2: {hand: []}
  p3: {hand: []}
  steps:
    - p1: [resolve Bartering Sp, "yes"]
  expect: {p1: {resources: 1, hand: 0}, p2: {hand: 1}, p3: {hand: 1}}

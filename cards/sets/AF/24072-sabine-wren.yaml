- name: a reroll to damage deals one past shields
  luck: [1R, 2MD]
  p1: {play: [Sabine Wren]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [activate Sabine Wren, yes, pick Foe]
  expect: {Foe: damage 1 shields 1}

- name: another symbol deals none
  luck: [2MD, 1R]
  p1: {play: [Sabine Wren]}
  steps:
    - p1: [activate Sabine Wren, yes]
  expect: {next: p2}

- name: the set-up adds a colour
  setup: true
  p1: {play: [Sabine Wren]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Sabine Wren: blue}

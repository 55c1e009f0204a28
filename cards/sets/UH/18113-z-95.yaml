- name: activating it hurts
  p1: {play: [Major = red character, Z-95]}
  steps:
    - p1: activate Z-95
  expect: {Major: damage 1}

- name: an opponent can buy it
  p1: {play: [Major = red character, Z-95]}
  p2: {hand: [Junk = event, Gem = event]}
  turn: p2
  steps:
    - p2: use Z-95
  expect: {Z-95: controller p2, p2: {hand: []}}

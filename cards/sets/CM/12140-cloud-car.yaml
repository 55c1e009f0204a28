- name: borrowed, it changes sides at the upkeep
  p1: {hand: [Car = 12140]}
  steps:
    - p1: use Car
    - expect: {Car: in play controller p1}
    - p2: pass
    - p1: pass
  expect: {Car: in play controller p2}

- name: bought, it stays
  p1: {hand: [Car = 12140], resources: 3}
  steps:
    - p1: play Car
    - p2: pass
    - p1: pass
  expect: {Car: in play controller p1}

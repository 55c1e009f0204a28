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

- name: one that an opponent has taken meanwhile is not yours to give
  p1: {hand: [Car = 12140]}
  p2: {hand: ["Steal = event cost 0; play: take control of supports"], pool: [1R]}
  p3: {pool: [1R]}
  steps:
    - p1: use Car
    - p2: play Steal
    - p3: pass
    - p1: pass
    - p2: pass
  expect: {Car: controller p2, round: 2}

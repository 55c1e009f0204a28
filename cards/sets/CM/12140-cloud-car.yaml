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

- name: it changes sides once only, and is ready for its new controller
  p1: {hand: [Car = 12140]}
  steps:
    - p1: use Car
    - p2: pass
    - p1: activate Car
    - p2: pass
    - p1: pass
    - expect: {Car: ready controller p2}
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
  expect: {Car: controller p2, round: 3}

- name: one that left play and was then bought stays
  p1: {hand: [Car = 12140, "Recall = event cost 0; play: return you.supports to hand"], resources: 3}
  steps:
    - p1: use Car
    - p2: pass
    - p1: play Recall
    - p2: pass
    - p1: play Car
    - p2: pass
    - p1: pass
  expect: {Car: controller p1, round: 2}

- name: with three players its user says who gets it
  p1: {hand: [Car = 12140]}
  p2: {pool: [1R]}
  p3: {pool: [1R]}
  steps:
    - p1: use Car
    - p2: pass
    - p3: pass
    - p1: [pass, pick p3]
  expect: {Car: controller p3}

- name: he pays to ground a vehicle
  p1: {play: [Kazuda = 12072], resources: 1}
  p2: {play: [Ship = support vehicle, Hut = support]}
  steps:
    - p1: [activate Kazuda, ability Kazuda, "yes"]
  expect: {Ship: exhausted, Hut: ready, p1: {resources: 0}}

- name: he flies
  p1: {play: [Kazuda = 12072, Ship = support vehicle die 1RD 2RD 3MD 1Sh 1R -]}
  steps:
    - p1: [activate Kazuda, ability Kazuda Piloting, "yes"]
  expect: {Ship: piloted exhausted}

- name: without a resource he exhausts nothing
  p1: {play: [Kaz = 12072]}
  p2: {play: [Ship = support vehicle]}
  steps:
    - p1: [activate Kaz, ability Kaz]
  expect: {Ship: ready, next: p2}

- name: an opponent concedes the roll for two shields
  p1: {play: [Kendal Ozzel]}
  p2: {play: [Foe = character die 5R 5R 5R 5R 5R 5R]}
  setup: true
  steps:
    - p1: done
    - p2: [done, "yes"]
    - expect: {Foe: shields 2}
    - p1: pick p2
  expect: {Kendal Ozzel: shields 2}

- name: or keeps the chance
  p1: {play: [Kendal Ozzel]}
  p2: {play: [Foe = character die 5R 5R 5R 5R 5R 5R]}
  setup: true
  steps:
    - p1: done
    - p2: [done, "no", pick p2]
  expect: {Foe: shields 0}

- name: the shields can be split, and the set-up's own come on top
  p1: {play: [Kendal Ozzel]}
  p2: {play: [A = character die 5R 5R 5R 5R 5R 5R, B = character]}
  setup: true
  steps:
    - p1: done
    - p2: [done, "yes", 1 to A]
    - expect: {A: shields 1, B: shields 1}
    - p1: pick p1
    - p2: 2 to A
  expect: {A: shields 3, B: shields 1, battlefield: p1}

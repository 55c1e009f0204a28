- name: only the first Yellow event is cheaper
  p1: {play: [A = character, It = 02044], resources: 9, hand: [R = red event cost 2, E = yellow event cost 2, F = yellow event cost 2]}
  p2: {play: [B = character]}
  steps:
    - p1: [play R]
    - p2: [pass]
    - p1: [play E]
    - p2: [pass]
    - p1: [play F]
  expect:
    p1: {resources: 4}

- name: of two cards that one effect plays, only the first is cheaper
  p1: {play: [It = 02044], hand: [A = yellow event cost 2, B = yellow event cost 2, "Both = event cost 0; play: for next in you.hand: play next"], resources: 5}
  steps:
    - p1: play Both
  expect: {p1: {hand: 0, resources: 2}}

- name: you and the chosen player each draw
  source: Rules Reference, clarification of Uneti Force Tree
  p1: {play: [Uneti Force Tree]}
  p3: {}
  steps:
    - p1: use Uneti Force Tree
    - offers: [pick p2, pick p3]
    - p1: pick p3
  expect: {p1: {hand: 1}, p2: {hand: 0}, p3: {hand: 1}, Uneti Force Tree: exhausted}

- name: you and the chosen player each draw
  source: Rules Reference, clarification of Uneti Force Tree
  p1: {play: [Uneti Force Tree]}
  p3: {}
  steps:
    - p1: use Uneti Force Tree
    - offers: [pick p2, pick p3]
    - p1: pick p3
  expect: {p1: {hand: 1}, p2: {hand: 0}, p3: {hand: 1}, Uneti Force Tree: exhausted}

- name: an ally can be chosen, and draws though your deck is empty
  alliances: true
  p1: {play: [Uneti Force Tree], deck: [], hand: [Filler]}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p1: use Uneti Force Tree
    - offers: [pick p2, pick p3, pick p4]
    - p1: pick p2
  expect: {p1: {hand: 1}, p2: {hand: 1}, p3: {hand: 0}}

- name: the higher roll still loses, and six events join the deck
  setup: true
  p1: {play: [A = yellow character die 3RD 3RD 3RD 3RD 3RD 3RD, Extremist Campaign], deck: [5x Filler]}
  steps:
    - p1: done
    - p2: [done, pick p2]
    - p1: "yes"
  expect: {p1: {deck: 6, aside: []}, next: p2}

- name: refusing them loses the game
  setup: true
  p1: {play: [A = yellow character, Extremist Campaign]}
  steps:
    - p1: done
    - p2: [done, pick p2]
    - p1: "no"
  expect: {winner: p2}

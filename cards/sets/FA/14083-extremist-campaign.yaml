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

- name: with three players the better of the other two wins the roll
  setup: true
  p1: {play: [A = yellow character die 3RD 3RD 3RD 3RD 3RD 3RD, It = 14083], deck: [5x Filler]}
  p2: {play: [B = character die 1R 1R 1R 1R 1R 1R]}
  p3: {play: [C = character die 2R 2R 2R 2R 2R 2R]}
  steps:
    - p1: done
    - p2: done
    - p3: [done, pick p3]
    - p1: "yes"
  expect: {p1: {deck: 6}, next: p3}

- name: the reprint loses the roll and brings the six events too
  card: "20306"
  setup: true
  p1: {play: [A = yellow character die 3RD 3RD 3RD 3RD 3RD 3RD, It = 20306], deck: [5x Filler]}
  steps:
    - p1: done
    - p2: [done, pick p1]
    - p1: "yes"
  expect: {p1: {deck: 6, aside: []}, next: p1}

- name: an alliance loses the roll with it
  setup: true
  alliances: true
  p1: {play: [A = yellow character die 3RD 3RD 3RD 3RD 3RD 3RD, It = 14083], deck: [5x Filler]}
  p2: {play: [B = character die 3R 3R 3R 3R 3R 3R]}
  p3: {play: [C = character die 1R 1R 1R 1R 1R 1R]}
  p4: {play: [D = character die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: done
    - p2: done
    - p3: done
    - p4: done
    - p3: pick p3
    - has: [2 to A]

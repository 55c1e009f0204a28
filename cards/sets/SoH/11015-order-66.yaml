- name: four cards join the deck, and the foes are Jedi
  setup: true
  luck: [A 1R]
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Order = 11015]}
  steps:
    - p1: [number 4, done]
    - p2: done
    - p1: pick p1
  expect: {p1: {deck: 9, hand: 5}, Pawn2: jedi, A: not jedi}

- name: an ally's characters and an opponent's supports do not become Jedi
  alliances: true
  p1: {play: [A = character, Order = 11015]}
  p2: {}
  p3: {play: [C = character, Hut = support]}
  p4: {}
  expect: {Pawn2: not jedi, C: jedi, Pawn4: jedi, Hut: not jedi}

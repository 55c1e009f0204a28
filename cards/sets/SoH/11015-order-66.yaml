- name: four cards join the deck, and the foes are Jedi
  setup: true
  luck: [A 1R]
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Order = 11015]}
  steps:
    - p1: [number 4, done]
    - p2: done
    - p1: pick p1
  expect: {p1: {deck: 9, hand: 5}, Pawn2: jedi, A: not jedi}

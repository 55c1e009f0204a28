- name: each of your other shielded characters discards one card
  p1: {play: [General Rieekan (shields 1), A = character (shields 3), B = character (shields 1), C = character]}
  p2: {play: [D = character (shields 1)]}
  steps:
    - p1: [activate General Rieekan, yes]
  expect:
    p2: {deck: 8}

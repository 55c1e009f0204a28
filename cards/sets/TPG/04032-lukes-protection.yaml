- name: it goes on the deck for a shield
  p1: {play: [Luke's Protection, A = blue character], deck: [Filler]}
  steps:
    - p1: [use Luke's Protection]
  expect: {A: shields 1, p1: {deck: [Luke's Protection, Filler]}}

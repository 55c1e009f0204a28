- name: an upgrade mills a card
  p1: {play: [Astrogation, A = blue character], hand: [U = upgrade cost 0]}
  steps:
    - p1: [play U, yes, pick p2]
  expect: {p2: {deck: 9}, Astrogation: exhausted}

- name: an upgrade mills a card
  p1: {play: [Astrogation, A = blue character], hand: [U = upgrade cost 0]}
  steps:
    - p1: [play U, yes, pick p2]
  expect: {p2: {deck: 9}, Astrogation: exhausted}

- name: your own deck can be chosen
  p1: {play: [A = blue character, Astrogation], hand: [U = upgrade cost 0]}
  steps:
    - p1: [play U, yes, pick p1]
  expect: {p1: {deck: 9}, p2: {deck: 10}, Astrogation: exhausted}

- name: an empty deck has no top card to choose
  p1: {play: [A = blue character, Astrogation], hand: [U = upgrade cost 0]}
  p2: {deck: []}
  steps:
    - p1: [play U, yes]
  expect: {p1: {deck: 9}}

- name: a support draws
  p1: {play: [Grand Design, A = red character], hand: [U = support cost 0]}
  steps:
    - p1: [play U, yes]
  expect: {p1: {hand: 1}, Grand Design: exhausted}

- name: an opponent's red character is not spotted
  p1: {play: [A = blue character, It = 10008], hand: [S = support cost 0]}
  p2: {play: [B = red character]}
  steps:
    - p1: play S
  expect: {p1: {hand: 0}, next: p2}

- name: the opponent picks a die whose value is the cost shown
  p1: {play: [A = yellow character], hand: [Trick, B = event cost 2]}
  p2: {pool: [2RD, 2R, 3MD]}
  steps:
    - p1: play Trick
    - offers: [pick 2RD, pick 2R]
    - p2: pick 2R
  expect: {p2: {pool: [2RD, 3MD], sees: [B]}}

- name: an empty hand does not match a blank
  p1: {play: [A = yellow character], hand: [Trick]}
  p2: {pool: ["-"]}
  steps:
    - p1: play Trick
  expect: {p2: {pool: 1}}

- name: a card that costs nothing matches a blank
  p1: {hand: [It = 18038, Z = event cost 0], play: [A = yellow character]}
  p2: {pool: ["-", 2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: [2RD], sees: [Z]}}

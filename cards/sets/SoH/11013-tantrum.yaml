- name: a weapon is smashed for a die
  p1: {play: [A = character, Gun = upgrade weapon (on A), Trick = upgrade ability (on A)], hand: [Tantrum = 11013]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Tantrum
  expect: {Gun: in discard, p2: {pool: 0}}

- name: with nothing to smash the die stays
  p1: {hand: [Tantrum = 11013]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Tantrum
  expect: {p2: {pool: 1}}

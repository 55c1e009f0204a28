- name: yellow sells a die
  p1: {play: [Crook = yellow character], hand: [Greed], pool: ["-"]}
  steps:
    - p1: play Greed
  expect: {p1: {resources: 1, pool: []}, next: p2}

- name: no die, no resource, but red still acts again
  p1: {play: [Crook = yellow character, Major = red character], hand: [Greed]}
  steps:
    - p1: play Greed
  expect: {p1: {resources: 0}, next: p1 extra}

- name: with red alone, no die is sold but the action is gained
  p1: {play: [A = red character], pool: [1RD], hand: [18107]}
  steps:
    - p1: play Greed
  expect: {p1: {resources: 0, pool: [1RD]}, next: p1 extra}

- name: it works from hand and once more from the pile
  p1: {play: [A = blue character], hand: [Dissuade], resources: 3}
  p2: {pool: [blue 3RD, red 2RD, 1RD]}
  steps:
    - p1: play Dissuade
    - offers: [pick 2RD, pick 1RD]
    - p1: pick 2RD
    - p2: pass
    - p1: renew Dissuade
  expect: {p1: {resources: 0, aside: [Dissuade]}, p2: {pool: [3RD]}}

- name: it needs a blue character
  p1: {hand: [Dissuade], resources: 1}
  p2: {pool: [1RD]}
  steps:
    - p1: play Dissuade
  expect: {p2: {pool: 1}}

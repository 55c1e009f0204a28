- name: villain and neutral dice can go
  p1: {hand: [Way of the Light], resources: 1}
  p2: {pool: [hero character 1RD, villain character 2RD, neutral upgrade 3RD]}
  steps:
    - p1: play Way of the Light
    - offers: [pick 2RD, pick 3RD]
    - p1: pick 3RD
  expect: {p2: {pool: [1RD, 2RD]}}

- name: a neutral upgrade's die on a hero can go, even your own
  p1: {play: [Ace = hero character, Gun = upgrade die 1R 1R 1R 1R 1R 1R (on Ace)], pool: [Gun 1R], hand: [Way of the Light], resources: 1}
  p2: {play: [Foe = villain character, Bow = hero upgrade die 1R 1R 1R 1R 1R 1R (on Foe)], pool: [Bow 1R]}
  steps:
    - p1: play Way of the Light
  expect: {p1: {pool: []}, p2: {pool: 1}}

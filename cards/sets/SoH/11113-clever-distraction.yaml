- name: it turns your die
  p1: {hand: [Clever Distraction], resources: 1, play: [A = blue character], pool: [2RD]}
  p2: {pool: [3RD]}
  steps:
    - p1: [play Clever Distraction, option 1, side 1R]
  expect: {p1: {pool: [1R]}}

- name: or mills two
  p1: {hand: [Clever Distraction], resources: 1, play: [A = blue character]}
  steps:
    - p1: [play Clever Distraction, option 2, pick p2]
  expect: {p2: {deck: 8}}

- name: or removes a trooper die
  p1: {hand: [Clever Distraction], resources: 1, play: [A = blue character]}
  p2: {pool: [3RD, trooper support 2RD]}
  steps:
    - p1: [play Clever Distraction, option 3]
  expect: {p2: {pool: [3RD]}}

- name: it needs a blue character
  p1: {hand: [Clever Distraction], resources: 1}
  steps:
    - p1: play Clever Distraction
  expect: {next: p2}

- name: an empty deck cannot be chosen
  p1: {play: [A = blue character], hand: [It = 11113], resources: 1}
  p2: {deck: [], hand: [Filler]}
  steps:
    - p1: [play It, option 2]
  expect: {p1: {deck: 8}}

- name: your own deck can be chosen
  p1: {play: [A = blue character], hand: ["11113"], resources: 1}
  steps:
    - p1: [play Clever Distraction, option 2, pick p1]
  expect: {p1: {deck: 8}, p2: {deck: 10}}

- name: the reprint can remove a trooper die of your own
  p1: {play: [A = blue character], hand: [20315], resources: 1, pool: [trooper 1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Clever Distraction, option 3]
  expect: {p1: {pool: []}, p2: {pool: [2RD]}}

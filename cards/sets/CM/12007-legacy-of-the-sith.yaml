- name: a blue upgrade returns at its cost
  p1: {hand: [It = 12007], resources: 2, discard: [A = blue upgrade cost 2, B = red upgrade], defeated: [Lord = character points 19]}
  steps:
    - p1: [play It]
  expect: {A: in play, p1: {resources: 0}}

- name: a fallen lord makes it free
  p1: {hand: [It = 12007], resources: 0, discard: [A = blue upgrade cost 2], defeated: [Lord = character points 20]}
  steps:
    - p1: [play It]
  expect: {A: in play}

- name: an elite counts at its elite value
  p1: {hand: [It = 12007], resources: 0, discard: [A = blue upgrade cost 2], play: [B = character, Lord = character points 16/20 health 1 die 1RD 2RD 3RD 1Sh 1R - (elite)]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Lord]
    - p1: [play It]
  expect: {A: in play}

- name: a fallen character that was not elite counts at its lower value
  p1: {play: [A = blue character], defeated: [Lord = unique character points 16/21], discard: [Push = blue upgrade cost 2], hand: [Legacy of the Sith], resources: 2}
  p2: {defeated: [Other = character points 25]}
  steps:
    - p1: play Legacy of the Sith
  expect: {Push: on A, p1: {resources: 0}}

- name: a character made elite in play falls at its first points
  p1:
    play: [A = blue character, Lord = unique character points 16/21 die 1R 1R 1R 1R 1R 1R]
    discard: [Push = blue upgrade cost 2]
    hand: [Legacy of the Sith, "Medal = event cost 0; play: promote you.characters unique"]
    resources: 2
  p2: {pool: [10RD]}
  steps:
    - p1: play Medal
    - p2: [resolve 10RD, pick Lord]
    - p1: play Legacy of the Sith
  expect: {Push: on A, p1: {resources: 0}}

- name: a resource buys three damage dice
  p1: {play: [A = red character], hand: [It = 15069], resources: 2}
  p2: {pool: [1RD, 2MD, 1ID, 3RD, 1R]}
  steps:
    - p1: [play It]
    - offers: [pick 1RD, pick 2MD, pick 1ID, pick 3RD, done]
    - p1: [pick 1RD, pick 2MD, pick 1ID]
  expect: {p1: {resources: 0}, p2: {resources: 1, pool: [3RD, 1R]}}

- name: with nothing to give nothing goes
  p1: {play: [A = red character], hand: [It = 15069], resources: 1}
  p2: {pool: [1RD]}
  steps:
    - p1: [play It]
  expect: {p2: {pool: 1}, next: p2}

- name: a mixed team cannot play it
  p1: {play: [A = red character, B = blue character], hand: [It = 15069], resources: 1}
  steps:
    - lacks: [play It]

- name: the dice are those of the opponent who was paid
  p1: {play: [A = yellow character], hand: [Deal = 15069], resources: 2}
  p2: {pool: [1MD]}
  p3: {pool: [2RD, 1R]}
  steps:
    - p1: [play Deal, pick p3]
    - offers: [pick 2RD, done]
    - p1: pick 2RD
  expect: {p3: {resources: 1, pool: [1R]}, p2: {resources: 0}}

- name: playing it gives another action
  p1: {hand: [Kallus' Bo-Rifle], resources: 3}
  steps:
    - p1: play Kallus' Bo-Rifle
  expect:
    next: p1 extra

- name: on Rey it gives two more actions
  source: Card clarifications, Rey
  p1: {play: [Rey = 01038], hand: [It = 05017], resources: 3, pool: [1R, 1Dr]}
  steps:
    - p1: [play It, resolve 1R]
  expect: {next: p1 extra}

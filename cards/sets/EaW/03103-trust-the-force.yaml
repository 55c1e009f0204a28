- name: either pool
  p1: {pool: [3MD], play: [A = character], hand: [It = 03103], resources: 5}
  p2: {pool: [blue 2RD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [play It]
    - p1: [pick 2RD]
  expect:
    p2: {pool: [1R]}

- name: only blue dice are offered, and none need be taken
  p1: {hand: ["03103"], pool: [blue 1MD, red 1RD]}
  p2: {pool: [blue support 2MD]}
  steps:
    - p1: play Trust The Force
    - offers: [pick 1MD, pick 2MD, done]
    - p1: done
  expect: {p1: {pool: [1MD, 1RD]}, next: p2}

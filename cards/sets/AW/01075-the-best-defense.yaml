- name: a red character of yours takes 3 to remove two dice, even if it falls
  p1: {play: [A = red character (damage 9), B = red character, C = blue character], hand: [The Best Defense...], resources: 1, pool: [1R]}
  p2: {play: [Foe = red character], pool: [2MD, 3MD, 4MD]}
  steps:
    - p1: play The Best Defense...
    - offers: [pick A, pick B]
    - p1: pick A
    - offers: [done, pick 2MD, pick 3MD, pick 4MD]
    - p1: [pick 2MD, pick 3MD]
  expect:
    A: defeated
    p2: {pool: [4MD]}
    next: p2

- name: blocked damage still pays, and one die is enough
  p1: {play: [A = red character (shields 2)], hand: [The Best Defense...], resources: 1}
  p2: {pool: [2MD, 3MD]}
  steps:
    - p1: [play The Best Defense..., pick 2MD, done]
  expect:
    A: damage 1, shields 0
    p2: {pool: [3MD]}

- name: no red character, no removal
  p1: {hand: [The Best Defense...], resources: 1}
  p2: {pool: [2MD]}
  steps:
    - p1: play The Best Defense...
  expect:
    p2: {pool: [2MD]}
    next: p2

- name: among three players both dice are one opponent's
  p1: {play: [Guard = red character], hand: ["01075"], resources: 1}
  p2: {pool: [1RD, 2RD]}
  p3: {pool: [1MD, 2MD]}
  steps:
    - p1: [play The Best Defense..., pick p3]
    - offers: [pick 1MD, pick 2MD, done]
    - p1: [pick 1MD, pick 2MD]
  expect:
    Guard: damage 3
    p2: {pool: 2}
    p3: {pool: 0}

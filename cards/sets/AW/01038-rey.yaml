- name: an upgrade on her grants an action, and one elsewhere does not
  p1: {play: [Rey, Pal = character], hand: [X = upgrade, Y = upgrade weapon]}
  steps:
    - p1: [play X, pick Rey]
    - expect:
        next: p1 extra
    - p1: [play Y, pick Pal]
  expect:
    next: p2

- name: with Ambush that makes two
  p1: {play: [Rey], hand: [X = upgrade cost 0; Ambush], pool: [1R, 1Dr]}
  steps:
    - p1: [play X, resolve 1R]
    - expect:
        next: p1 extra
    - p1: resolve 1Dr
  expect:
    next: p2

- name: an upgrade that is only moved to her grants nothing
  p1: {play: [It = 01038, A = character, U = upgrade (on A), "S = support; action: attach you.upgrades to you.characters blue"]}
  steps:
    - p1: use S
  expect: {U: on It, next: p2}

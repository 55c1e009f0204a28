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

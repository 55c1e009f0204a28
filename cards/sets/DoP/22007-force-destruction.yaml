- name: the die's value limits the support
  p1: {hand: [Force Destruction], resources: 1, pool: [blue 2MD, blue 3R, red 3MD]}
  p2: {play: [Cart = support cost 1, Tank = support cost 2, Hulk = support cost 3]}
  steps:
    - p1: play Force Destruction
    - offers: [pick Cart, pick Tank]
    - p1: pick Tank
  expect:
    Tank: in discard
    p1: {pool: 2}

- name: a Blue modifier pays, and your own support can be the only one cheap enough
  p1: {play: [Mine = support cost 2], hand: [22007], resources: 1, pool: [blue +2MD, red 3MD]}
  p2: {play: [Big = support cost 3]}
  steps:
    - p1: play Force Destruction
  expect: {Mine: in discard, Big: in play, p1: {pool: [3MD]}}

- name: a blue upgrade comes to it for one less
  p1: {play: [Youngling, A = character], hand: [Saber = blue upgrade cost 2, Gun = red upgrade cost 0], resources: 1}
  steps:
    - p1: use Youngling
  expect: {Saber: on Youngling, p1: {resources: 0}}

- name: the discount adds to that of replacing an upgrade
  p1: {play: [Youngling, Old = upgrade cost 2 (on Youngling)], hand: [Saber = blue upgrade cost 3]}
  steps:
    - p1: use Youngling
  expect: {Saber: on Youngling, Old: in discard, p1: {resources: 0}}

- name: a switch and a resource
  p1: {play: [V = support vehicle], aside: [A = battlefield], hand: [Across The Galaxy], resources: 1}
  p2: {battlefield: B = battlefield}
  steps:
    - p1: [play Across The Galaxy]
  expect: {B: in aside, battlefield: p2, p1: {resources: 1}}

- name: the controller gains nothing
  p1: {battlefield: B = battlefield, hand: [Across The Galaxy], resources: 1}
  steps:
    - p1: [play Across The Galaxy]
  expect: {p1: {resources: 0}}

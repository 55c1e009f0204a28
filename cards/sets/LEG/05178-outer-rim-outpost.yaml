- name: a resource and a card
  p1: {battlefield: Outer Rim Outpost}
  steps:
    - p1: [claim, ability Outer Rim Outpost]
  expect:
    p1: {resources: 1, hand: 1}

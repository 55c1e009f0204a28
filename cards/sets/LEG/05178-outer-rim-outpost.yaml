- name: a resource and a card
  p1: {battlefield: Outer Rim Outpost}
  steps:
    - p1: [claim, ability Outer Rim Outpost]
  expect:
    p1: {resources: 1, hand: 1}

- name: the claimer gains with an empty deck
  p1: {deck: [], hand: [Filler]}
  p2: {battlefield: Outer Rim Outpost, hand: [Cheap = event cost 0]}
  steps:
    - p1: [claim, ability Outer Rim Outpost]
  expect: {p1: {resources: 1, hand: 1}, p2: {resources: 0, hand: 1}}

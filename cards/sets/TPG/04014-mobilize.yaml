- name: three become four
  p1: {hand: [Mobilize], resources: 3}
  steps:
    - p1: [play Mobilize]
  expect: {p1: {resources: 4}}

- name: the gain cannot pay for the card
  p1: {hand: [Mobilize], resources: 2}
  steps:
    - lacks: [play Mobilize]

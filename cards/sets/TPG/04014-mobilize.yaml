- name: three become four
  p1: {hand: [Mobilize], resources: 3}
  steps:
    - p1: [play Mobilize]
  expect: {p1: {resources: 4}}

- name: a die resolves as it is
  luck: [1R]
  p1: {play: [Threepio = 11077]}
  steps:
    - p1: [activate Threepio, "yes", option 1]
  expect: {p1: {resources: 1}}

- name: a resource raises it
  luck: [1Sh]
  p1: {play: [Threepio = 11077], resources: 1}
  steps:
    - p1: [activate Threepio, "yes", option 2, pick Threepio]
  expect: {Threepio: shields 2, p1: {resources: 0}}

- name: his friend raises it for nothing
  luck: [1R]
  p1: {play: [Threepio = 11077, 11056]}
  steps:
    - p1: [activate Threepio, "yes"]
  expect: {p1: {resources: 2}}

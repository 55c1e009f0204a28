- name: a resource die also draws a card
  p1: {play: [Moisture Farm], pool: [2R, 1Sh]}
  steps:
    - p1: use Moisture Farm
  expect:
    Moisture Farm: exhausted
    p1: {resources: 2, hand: 1}

- name: a modifier cannot pay
  p1: {play: [Moisture Farm], pool: [+2R]}
  steps:
    - lacks: [use Moisture Farm]

- name: a cost on the die must be affordable
  p1: {play: [It = 21110], pool: [2R1]}
  steps:
    - lacks: [use It]

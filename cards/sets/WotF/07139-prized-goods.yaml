- name: it stores three
  p1: {play: [Prized Goods]}
  steps:
    - p1: [use Prized Goods, option 1]
  expect:
    Prized Goods: resources 3 exhausted
    Pawn1: exhausted

- name: or pays out all
  p1: {play: [Prized Goods (resources 6)]}
  steps:
    - p1: [use Prized Goods, option 2]
  expect:
    Prized Goods: resources 0
    p1: {resources: 6}

- name: it needs a ready character
  p1: {play: [It = 07139 (resources 3), A = character (exhausted)]}
  steps:
    - lacks: [use It]

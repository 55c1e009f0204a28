- name: a mod returns for one less
  p1: {play: [Bix = 23070, Tank = support vehicle], discard: [Cannon = 23116], hand: [Gun = upgrade], resources: 1}
  steps:
    - p1: use Bix
  expect: {Cannon: on Tank, p1: {resources: 0}}

- name: a mod returns for one less
  p1: {play: [Bix = 23070, Tank = support vehicle], discard: [Cannon = 23116], hand: [Gun = upgrade], resources: 1}
  steps:
    - p1: use Bix
  expect: {Cannon: on Tank, p1: {resources: 0}}

- name: a mod that is a downgrade is played for one less
  p1: {play: [Bix = 23070], discard: [Bolt = 14087]}
  p2: {play: [B = character droid]}
  steps:
    - p1: use Bix
  expect: {Bolt: on B, p1: {resources: 0}}

- name: on Sabine a resource buys a second die
  p1: {play: [Sabine Wren = character], hand: [Sabine's Westar], resources: 3}
  steps:
    - p1: [play Sabine's Westar, yes]
  expect:
    Sabine's Westar: elite dice 2
    p1: {resources: 0}

- name: on anyone else nothing is offered
  p1: {hand: [Sabine's Westar], resources: 3}
  steps:
    - p1: play Sabine's Westar
  expect:
    Sabine's Westar: dice 1
    next: p2

- name: played as Sabine activates, it is made elite too late to roll twice
  p1: {play: [Sabine = 03040], discard: [Sabine's Westar], resources: 3}
  steps:
    - p1: [activate Sabine, yes, yes]
  expect: {Sabine's Westar: elite dice 2, p1: {resources: 0, pool: 2}}

- name: discarded at once by the upgrade limit, it cannot be made elite
  p1: {play: [Sabine = 03040, 3x U = upgrade (on Sabine)], hand: [It = 21081], resources: 3, replaced: true}
  steps:
    - p1: [play It, pick It]
  expect: {p1: {resources: 1}, next: p2}

- name: two pirates take two
  p1: {play: [A = character pirate, B = character pirate], hand: [It = 12047], resources: 1}
  p2: {battlefield: Field = battlefield, resources: 3}
  steps:
    - p1: [play It, number 2]
  expect: {p1: {resources: 2}, p2: {resources: 1}}

- name: the battlefield's holder cannot play it
  p1: {battlefield: Field = battlefield, hand: [It = 12047], resources: 1}
  steps:
    - lacks: [play It]

- name: a pirate support is spotted too, and no more is taken than there is
  p1: {play: [A = character pirate, B = character pirate, Crew = support pirate], hand: [Plunder], resources: 1}
  p2: {battlefield: Field = battlefield, resources: 2}
  steps:
    - p1: [play Plunder, number 3]
  expect: {p1: {resources: 2}, p2: {resources: 0}}

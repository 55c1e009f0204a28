- name: the battlefield's controller gains a resource
  p1: {hand: [Supplies = 09126], battlefield: Field = battlefield}
  steps:
    - p1: play Supplies
  expect: {p1: {resources: 1}}

- name: the other player cannot play it
  p1: {hand: [Supplies = 09126]}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [play Supplies]

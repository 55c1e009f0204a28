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

- name: an eliminated player's battlefield, once switched, is still nobody's
  turn: p2
  script: |
    card X1 "Upheaval"
      event cost 0
      Ambush
      play:
        defeat characters villain
        switch the battlefield with you.aside battlefield
  p1: {play: [Foe = villain character], battlefield: Old = battlefield}
  p2: {hand: [Upheaval, Supplies = 09126], aside: [New = battlefield]}
  p3: {}
  steps:
    - p2: play Upheaval
    - lacks: [play Supplies]

- name: an ally's battlefield is not enough
  alliances: true
  p1: {hand: [Supplies = 09126]}
  p2: {battlefield: Field = battlefield}
  p3: {}
  p4: {}
  steps:
    - lacks: [play Supplies]

- name: playable with the battlefield
  p1: {battlefield: Field = battlefield, hand: [Lookout Post], resources: 2}
  steps:
    - has: [play Lookout Post]

- name: not without it
  p1: {hand: [Lookout Post], resources: 2}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [play Lookout Post]

- name: an eliminated player's battlefield, once switched, is still nobody's
  turn: p2
  script: |
    card X1 "Rout"
      event cost 0
      Ambush
      play:
        defeat characters villain
        switch the battlefield with you.aside battlefield
  p1: {play: [Foe = villain character], battlefield: Old = battlefield}
  p2: {hand: [Rout, It = 05061], resources: 2, aside: [New = battlefield]}
  p3: {}
  steps:
    - p2: play Rout
    - lacks: [play It]

- name: an ally's battlefield is not yours
  alliances: true
  p1: {hand: [It = 05061], resources: 2}
  p2: {battlefield: Petranaki Arena}
  p3: {}
  p4: {}
  turn: p1
  steps:
    - lacks: [play It]

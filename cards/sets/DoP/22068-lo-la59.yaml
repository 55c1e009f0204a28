- name: on Leia it gives two shields
  p1: {hand: [LO-LA59], resources: 1, play: [Leia Organa = character]}
  steps:
    - p1: [play LO-LA59, yes, pick Leia Organa]
  expect:
    Leia Organa: shields 2

- name: on anyone it can bury the opponent's top card
  p1: {hand: [LO-LA59], resources: 1}
  p2: {deck: [Tank = support cost 1, Filler]}
  steps:
    - p1: play LO-LA59
    - p2: pass
    - p1: [use LO-LA59, yes]
  expect:
    LO-LA59: exhausted
    p2: {deck: [Filler, Tank]}

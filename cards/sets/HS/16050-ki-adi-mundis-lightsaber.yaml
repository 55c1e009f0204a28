- name: a blue card buys two shields
  p1: {hand: [Ki-Adi-Mundi's Lightsaber, A = blue event, B = red event], resources: 1}
  steps:
    - p1: [play Ki-Adi-Mundi's Lightsaber, "yes"]
  expect: {Pawn1: shields 2, p1: {discard: [A]}}

- name: a red card cannot pay, and the shields stop at three
  p1: {play: [Monk = character (shields 2)], hand: [Saber = 16050, Order = red event cost 9, Calm = blue event cost 9], resources: 1}
  steps:
    - p1: [play Saber, "yes"]
  expect: {Monk: shields 3, p1: {hand: [Order], discard: [Calm]}}

- name: played on an ally's character, its player discards
  alliances: true
  p1: {hand: [Saber = 16050, Calm = blue event cost 9], resources: 1}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p1: [play Saber, pick Pawn2, "yes"]
  expect: {Pawn2: shields 2, Calm: in discard}

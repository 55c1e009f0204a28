- name: a blue card buys two shields
  p1: {hand: [Ki-Adi-Mundi's Lightsaber, A = blue event, B = red event], resources: 1}
  steps:
    - p1: [play Ki-Adi-Mundi's Lightsaber, "yes"]
  expect: {Pawn1: shields 2, p1: {discard: [A]}}

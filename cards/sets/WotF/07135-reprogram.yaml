- name: a droid is played for one less
  p1: {hand: [Reprogram, A = support droid cost 3, B = support cost 1], resources: 9}
  steps:
    - p1: play Reprogram
  expect:
    p1: {resources: 7, hand: [B]}

- name: a droid upgrade is a droid
  p1: {hand: [It = 07135, Bot = upgrade droid cost 2, Gun = upgrade cost 1], resources: 1}
  steps:
    - p1: play It
  expect: {Bot: on Pawn1, p1: {resources: 0}}

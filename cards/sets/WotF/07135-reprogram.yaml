- name: a droid is played for one less
  p1: {hand: [Reprogram, A = support droid cost 3, B = support cost 1], resources: 9}
  steps:
    - p1: play Reprogram
  expect:
    p1: {resources: 7, hand: [B]}

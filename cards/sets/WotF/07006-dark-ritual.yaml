- name: a fallen character returns exhausted and half hurt
  p1: {defeated: [A = character health 11], hand: [Dark Ritual], resources: 5}
  p2: {defeated: [B = character]}
  steps:
    - p1: play Dark Ritual
  expect:
    A: not defeated exhausted damage 5
    B: defeated

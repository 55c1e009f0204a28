- name: Padmé is shielded and activated
  p1: {play: [A = 09075, B = character, It = 09085]}
  steps:
    - p1: [activate It, yes]
  expect:
    A: shields 1, exhausted

- name: another leader is only shielded
  p1: {play: [A = character leader, It = 09085]}
  steps:
    - p1: [activate It, yes]
  expect:
    A: shields 1, ready

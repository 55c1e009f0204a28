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

- name: Padmé is activated though she has no room for the shield
  p1: {play: [Ship = 09085, Padme = 01048 (shields 3)]}
  steps:
    - p1: [activate Ship, "yes"]
  expect: {Padme: exhausted shields 3, p1: {pool: 2}}

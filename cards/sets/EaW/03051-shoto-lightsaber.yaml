- name: beside another blue weapon it shields its host
  p1: {play: [A = character, Shoto Lightsaber (on A), Axe = blue upgrade weapon (on A)]}
  steps:
    - p1: [activate A, yes, option 1]
  expect:
    A: shields 1

- name: or strips a shield
  p1: {play: [A = character, Shoto Lightsaber (on A), Axe = blue upgrade weapon (on A)]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [activate A, yes, option 2]
  expect:
    B: shields 1
    A: shields 0

- name: other upgrades do not count
  p1: {play: [A = character, Shoto Lightsaber (on A), Axe = red upgrade weapon (on A), Robe = blue upgrade (on A)]}
  steps:
    - p1: activate A
  expect:
    next: p2

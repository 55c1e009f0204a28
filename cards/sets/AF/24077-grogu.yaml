- name: he is spotted as a blue character
  p1: {play: [Grogu], hand: ["Test = event; play: gain count spot blue character resources"]}
  steps:
    - p1: play Test
  expect: {p1: {resources: 1}}

- name: the special removes, heals and shields his guardian
  p1: {play: [Grogu, Din Djarin = character (damage 2)], pool: [Grogu Sp, 1R]}
  p2: {pool: [3MD]}
  steps:
    - p1: [resolve Grogu Sp, pick Din Djarin]
  expect: {Din Djarin: damage 1 shields 1, p2: {pool: []}}

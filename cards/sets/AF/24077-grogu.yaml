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

- name: with no die to remove it still heals, and an opponent's Din Djarin gets nothing
  p1: {play: [A = character (damage 2), Grogu], pool: [Grogu Sp]}
  p2: {play: [Din Djarin = character]}
  steps:
    - p1: [resolve Grogu Sp, pick A]
  expect: {A: damage 1, Din Djarin: shields 0}

- name: he is a Blue character or a Yellow support, and no mix of the two
  p1:
    play: [Grogu = 24077]
    hand: ["Count = event cost 0; play: gain count spot blue support + count spot yellow character + count spot blue character + count spot yellow support resources"]
  steps:
    - p1: play Count
  expect: {p1: {resources: 2}}

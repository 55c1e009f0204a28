- name: three health left readies a character
  p1: {play: [A = character (exhausted damage 8), B = character (damage 9)], hand: [Desperate Hour], resources: 9}
  steps:
    - p1: play Desperate Hour
  expect:
    A: ready

- name: four is too much
  p1: {play: [A = character (exhausted damage 8), B = character (damage 8)], hand: [Desperate Hour], resources: 2, pool: [1R]}
  steps:
    - lacks: [play Desperate Hour]

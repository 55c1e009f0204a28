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

- name: health is combined, and any character can be readied
  p1: {play: [A = character (damage 9 exhausted), B = character (damage 8 shields 2)], hand: [Desperate Hour], resources: 2}
  p2: {play: [C = character (exhausted)]}
  steps:
    - p1: play Desperate Hour
    - offers: [pick A, pick C]

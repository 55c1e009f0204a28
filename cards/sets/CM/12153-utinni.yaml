- name: five Jawas mill at most four
  p1: {play: [5x A = character jawa], hand: [Utinni = 12153], resources: 1}
  steps:
    - p1: play Utinni
    - lacks: [number 5]
    - p1: [number 4, pick p2]
  expect: {p2: {deck: 6}}

- name: five Jawas mill at most four
  p1: {play: [5x A = character jawa], hand: [Utinni = 12153], resources: 1}
  steps:
    - p1: play Utinni
    - lacks: [number 5]
    - p1: [number 4, pick p2]
  expect: {p2: {deck: 6}}

- name: an empty deck cannot be chosen
  p1: {play: [A = character jawa], hand: [It = 12153], resources: 1}
  p2: {deck: [], hand: [Filler]}
  steps:
    - p1: [play It, number 1]
  expect: {p1: {deck: 9}}

- name: fewer Jawas may be spotted, against your own deck
  p1: {play: [A = character jawa, B = character jawa, S = support jawa], hand: [It = 12153], resources: 1}
  steps:
    - p1: [play It]
    - offers: [number 0, number 1, number 2]
    - p1: [number 1, pick p1]
  expect: {p1: {deck: 9}, p2: {deck: 10}}

- name: two cards go for each of their defeated characters
  p1: {hand: [Take Prisoner], resources: 1, defeated: [C = character]}
  p2: {hand: [5x Filler], defeated: [A = character, B = character], aside: [D = character]}
  steps:
    - p1: play Take Prisoner
  expect:
    p2: {hand: 1, discard: 4}

- name: an opponent with an empty hand can be chosen
  p1: {hand: [Take Prisoner], resources: 1}
  p2: {hand: [Dodge], defeated: [D = character]}
  p3: {defeated: [E = character]}
  steps:
    - p1: play Take Prisoner
    - offers: [pick p2, pick p3]

- name: only the chosen opponent's defeated characters count
  p1: {hand: [Take Prisoner], resources: 1, defeated: [Mine = character]}
  p2: {hand: [5x Filler], defeated: [A = character, B = character]}
  p3: {hand: [5x Filler], defeated: [C = character], aside: [Spare = character]}
  steps:
    - p1: [play Take Prisoner, pick p3]
  expect: {p2: {hand: 5}, p3: {hand: 3}}

- name: its reprint counts neither your defeated characters nor set-aside ones
  p1: {hand: [It = 17027], defeated: [X = character], resources: 1}
  p2: {hand: [5x Filler], aside: [Y = character], defeated: [Z = character]}
  steps:
    - p1: play It
  expect: {p2: {hand: 3}}

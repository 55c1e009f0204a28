- name: each of your other shielded characters discards one card
  p1: {play: [General Rieekan (shields 1), A = character (shields 3), B = character (shields 1), C = character]}
  p2: {play: [D = character (shields 1)]}
  steps:
    - p1: [activate General Rieekan, yes]
  expect:
    p2: {deck: 8}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 03024, B = character (exhausted shields 1)]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, p1: {deck: 10}, next: p2}

- name: the reprint counts shielded friends, not himself
  p1: {play: [It = 20293 (shields 1), A = character (shields 3), B = character (shields 1), C = character]}
  steps:
    - p1: [activate It, "yes"]
  expect: {p2: {deck: 8}}

- name: three shields on one friend are one card, and opposing shields none
  p1: {play: [03024, A = character (shields 3), B = character]}
  p2: {play: [C = character (shields 1)]}
  steps:
    - p1: [activate General Rieekan, "yes"]
  expect: {p2: {deck: 9}}

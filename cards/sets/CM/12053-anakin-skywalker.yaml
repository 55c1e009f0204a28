- name: a shield moved to an apprentice draws a card
  p1: {play: [Anakin = 12053, A = character apprentice], hand: [Filler]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [activate Anakin, "yes"]
    - offers: [pick Anakin, pick A]
    - p1: pick A
  expect: {A: shields 1, Foe: shields 1, p1: {hand: 1, discard: 1}}

- name: moved to another it does not
  p1: {play: [Anakin = 12053], hand: [Filler]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: [activate Anakin, "yes"]
  expect: {Anakin: shields 1, p1: {hand: 0}}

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

- name: an opposing shield can go to an apprentice who has three
  p1: {play: ["12053", A = character apprentice (shields 3)], hand: [Filler]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [activate Anakin Skywalker, yes, pick B, pick A]
  expect: {A: shields 3, B: shields 0, p1: {hand: 1, discard: 1}}

- name: with no shield anywhere nothing is drawn
  p1: {play: ["12053", A = character apprentice], hand: [Filler]}
  steps:
    - p1: [activate Anakin Skywalker, yes]
  expect: {p1: {hand: 0}}

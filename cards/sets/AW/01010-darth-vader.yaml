- name: the opponent picks the card to lose
  p1: {play: [Darth Vader]}
  p2: {hand: [X = event, Y = support]}
  steps:
    - p1: [activate Darth Vader, yes]
    - offers: [pick X, pick Y]
    - p2: pick Y
  expect:
    p2: {hand: [X], discard: [Y]}

- name: he may spare them
  p1: {play: [Darth Vader]}
  p2: {hand: [Filler]}
  steps:
    - p1: [activate Darth Vader, no]
  expect:
    p2: {hand: 1}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 01010]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, p1: {hand: 1}, next: p2}

- name: with two opponents, only the chosen one discards
  p1: {play: [It = 01010]}
  p2: {hand: [A = event]}
  p3: {hand: [B = event, C = event]}
  steps:
    - p1: [activate It, "yes", pick p3]
    - p3: pick C
  expect: {A: in hand, B: in hand, C: in discard}

- name: an opponent with an empty hand is passed over
  p1: {play: ["01010"]}
  p2: {}
  p3: {hand: [Filler]}
  steps:
    - p1: [activate Darth Vader, yes]
  expect: {p3: {hand: 0}}

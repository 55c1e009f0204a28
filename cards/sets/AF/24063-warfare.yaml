- name: a red support hurts an exhausted character
  p1: {play: [Warfare], hand: [A = red support]}
  p2: {play: [Foe = character (exhausted), Mate = character]}
  steps:
    - p1: [play A, yes]
  expect: {Foe: damage 1, Warfare: exhausted}

- name: another colour does not
  p1: {play: [Warfare], hand: [A = blue support]}
  p2: {play: [Foe = character (exhausted)]}
  steps:
    - p1: play A
  expect: {next: p2}

- name: an opponent's red support does not count, and your own exhausted character can be hit
  turn: p2
  p1: {play: [Warfare, Mine = character (exhausted)], hand: [A = red support]}
  p2: {hand: [B = red support]}
  steps:
    - p2: play B
    - p1: [play A, yes]
  expect:
    Mine: damage 1
    Warfare: exhausted

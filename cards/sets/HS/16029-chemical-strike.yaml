- name: everyone is hurt
  p1: {play: [A = yellow character], hand: [Chemical Strike], resources: 1}
  steps:
    - p1: play Chemical Strike
  expect: {A: damage 2, Pawn2: damage 2}

- name: it needs a yellow character
  p1: {hand: [Chemical Strike], resources: 1}
  p2: {play: [A = yellow character]}
  steps:
    - p1: play Chemical Strike
  expect: {A: damage 0}

- name: if all fall together, the battlefield decides
  p1: {play: [Y = yellow character (damage 8)], hand: [Chemical Strike], resources: 1}
  p2: {play: [B = character (damage 8)], controls: true}
  steps:
    - p1: play Chemical Strike
  expect: {winner: p2}

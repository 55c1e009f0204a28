- name: shedding a downgrade gives an action
  p1: {play: [A = character], hand: [Outwit = 22111]}
  p2: {play: [Hex = downgrade (on A)]}
  steps:
    - p1: play Outwit
  expect: {A: exhausted, Hex: in discard, next: p1 extra}

- name: with no downgrade there is no action
  p1: {play: [A = character], hand: [Outwit = 22111]}
  steps:
    - p1: play Outwit
  expect: {A: exhausted, next: p2}

- name: with nobody to activate there is no extra action
  p1: {play: [Tired = character (exhausted)], hand: [Outwit]}
  steps:
    - p1: play Outwit
  expect: {next: p2}

- name: only the activated character's downgrade goes
  p1: {play: [A = character, C = character (exhausted)], hand: [It = 22111]}
  p2: {play: [D = downgrade (on C)]}
  steps:
    - p1: play It
  expect: {A: exhausted, D: in play, next: p2}

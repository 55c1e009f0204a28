- name: a harmless opponent chooses a discard
  p1: {play: [It = 12041]}
  p2: {play: [Foe = character (exhausted)], hand: [A = event, B = event]}
  steps:
    - p1: [activate It, "yes"]
    - p2: [pick B]
  expect: {p2: {hand: [A]}}

- name: a ready team is safe
  p1: {play: [It = 12041]}
  p2: {hand: [A = event]}
  steps:
    - p1: [activate It]
  expect: {next: p2}

- name: so is one with damage showing
  p1: {play: [It = 12041]}
  p2: {play: [Foe = character (exhausted)], hand: [A = event], pool: [1MD]}
  steps:
    - p1: [activate It]
  expect: {next: p2}

- name: one opponent must meet both conditions
  p1: {play: [Synara = 12041]}
  p2: {play: [B = character (exhausted)], pool: [+1RD], hand: [X = event]}
  p3: {hand: [Y = event]}
  steps:
    - p1: activate Synara
  expect: {p2: {hand: 1}, p3: {hand: 1}, next: p2}

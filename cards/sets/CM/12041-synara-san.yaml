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

- name: finding a support earns the plans
  p1: {play: [It = 15050, A = character]}
  p2: {hand: [Tank = support]}
  steps:
    - p1: [activate It, "yes"]
  expect: {Tank: detected, Death Star Plans: on It}

- name: finding an event earns nothing
  p1: {play: [It = 15050]}
  p2: {hand: [Trick = event]}
  steps:
    - p1: [activate It]
  expect: {Trick: detected, next: p2, p1: {play: 1}}

- name: another spy's find earns nothing
  p1: {play: [It = 15050, A = character die 1RD 2RD 3RD 1Sh 1R -; Detect]}
  p2: {hand: [Tank = support]}
  steps:
    - p1: [activate A]
  expect: {Tank: detected, next: p2}

- name: a downgrade earns nothing
  p1: {play: [It = 15050]}
  p2: {hand: [Curse = downgrade]}
  steps:
    - p1: activate It
  expect: {Curse: detected, next: p2, p1: {play: 1}}

- name: the plans are unique, so a second find adds none
  p1: {play: [It = 15050, Plans = 12126 (on It)]}
  p2: {hand: [Tank = support]}
  steps:
    - p1: [activate It, yes]
  expect: {p1: {play: 2, discard: 0}, next: p2}

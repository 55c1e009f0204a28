- name: playing it gives another action
  p1: {hand: [Anakin Skywalker's Podracer], resources: 2}
  steps:
    - p1: play Anakin Skywalker's Podracer
  expect: {next: p1 extra}

- name: its die mills a deck
  p1: {play: [Anakin Skywalker's Podracer], pool: [Anakin Skywalker's Podracer 1Dr]}
  steps:
    - p1: [resolve Anakin Skywalker's Podracer 1Dr, yes, option 1, pick p2]
  expect: {p2: {deck: 9}}

- name: with Anakin it can hit the hand
  p1: {play: [Anakin Skywalker's Podracer, Anakin Skywalker = character], pool: [Anakin Skywalker's Podracer 1Dr]}
  p2: {hand: [Filler]}
  steps:
    - p1: [resolve Anakin Skywalker's Podracer 1Dr, yes, option 2]
  expect: {p2: {hand: 0, deck: 10}}

- name: without him the hand is safe
  p1: {play: [Anakin Skywalker's Podracer], pool: [Anakin Skywalker's Podracer 1Dr]}
  p2: {hand: [Filler]}
  steps:
    - p1: [resolve Anakin Skywalker's Podracer 1Dr, yes, option 2]
  expect: {p2: {hand: 1}}

- name: the reprint triggers when its die is resolved as a modifier
  p1: {play: [Pod = 20063], pool: [1R, Pod +1R]}
  steps:
    - p1: [resolve 1R, pick Pod +1R, yes, option 1, pick p2]
  expect: {p1: {resources: 2}, p2: {deck: 9}}

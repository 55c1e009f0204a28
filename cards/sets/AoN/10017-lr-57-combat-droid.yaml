- name: it arrives with a resource
  p1: {hand: [LR-57 Combat Droid], resources: 3}
  steps:
    - p1: play LR-57 Combat Droid
  expect: {LR-57 Combat Droid: resources 1}

- name: the special adds one and deals that many
  p1: {play: [LR-57 Combat Droid (resources 2)], pool: [LR-57 Combat Droid Sp]}
  steps:
    - p1: [resolve LR-57 Combat Droid Sp, pick Pawn2]
  expect: {Pawn2: damage 3, LR-57 Combat Droid: resources 3}

- name: put into play without being played, it has no resource
  p1: {discard: [It = 10017], hand: ["Go = event cost 0; play: put you.discard support into play"]}
  steps:
    - p1: play Go
  expect: {It: in play resources 0}

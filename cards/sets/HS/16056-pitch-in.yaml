- name: only your red upgrades count
  p1: {play: [A = red upgrade (on Pawn1), B = red upgrade (on Pawn1), C = blue upgrade (on Pawn1)], hand: [Pitch In], resources: 1}
  p2: {play: [D = red upgrade (on Pawn2)]}
  steps:
    - p1: play Pitch In
    - offers: [number 0, number 1, number 2]
    - p1: number 2
  expect: {p1: {resources: 2}}

- name: four red upgrades give three, mods included
  p1: {play: [Ship = support vehicle, A = red upgrade (on Pawn1), B = red upgrade (on Pawn1), C = red upgrade mod (on Ship), D = red upgrade mod (on Ship)], hand: [Pitch In], resources: 1}
  steps:
    - p1: [play Pitch In, number 3]
  expect: {p1: {resources: 3}}

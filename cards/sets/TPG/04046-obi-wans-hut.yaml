- name: blue is free
  p1: {battlefield: Obi-Wan's Hut, play: [A = blue character], resources: 1}
  steps:
    - p1: [claim, ability Obi-Wan's Hut, option 1]
  expect: {A: shields 1, p1: {resources: 1}}

- name: others cost one
  p1: {battlefield: Obi-Wan's Hut, play: [A = blue character], resources: 1}
  steps:
    - p1: [claim, ability Obi-Wan's Hut, option 2]
  expect: {Pawn2: shields 1, p1: {resources: 0}}

- name: with no resource a character of another colour gets nothing
  p1: {play: [Me = red character], battlefield: Obi-Wan's Hut}
  p2: {play: [Monk = blue character]}
  steps:
    - p1: [claim, ability Obi-Wan's Hut, option 2]
  expect: {Me: shields 0}

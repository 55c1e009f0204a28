- name: the opponent pays
  p1: {battlefield: Krayt Dragon Lair}
  p2: {resources: 1}
  steps:
    - p1: [claim, ability Krayt Dragon Lair]
    - p2: "yes"
  expect: {Pawn2: damage 0, p2: {resources: 0}}

- name: or suffers
  p1: {battlefield: Krayt Dragon Lair}
  p2: {resources: 1}
  steps:
    - p1: [claim, ability Krayt Dragon Lair]
    - p2: "no"
  expect: {Pawn2: damage 2, p2: {resources: 1}}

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

- name: a chosen opponent with no resource takes the damage
  p1: {battlefield: Krayt Dragon Lair, resources: 1}
  p2: {resources: 1}
  p3: {}
  steps:
    - p1: [claim, ability Krayt Dragon Lair, pick p3]
  expect: {Pawn3: damage 2, Pawn2: damage 0, p1: {resources: 1}, p2: {resources: 1}}

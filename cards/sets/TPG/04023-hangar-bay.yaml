- name: an event deals one
  p1: {battlefield: Hangar Bay}
  steps:
    - p1: [claim, ability Hangar Bay, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: an upgrade deals none
  p1: {battlefield: Hangar Bay}
  p2: {deck: [U = upgrade]}
  steps:
    - p1: [claim, ability Hangar Bay]
  expect: {next: p2}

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

- name: an empty deck deals nothing
  p1: {battlefield: It = 04023}
  p2: {deck: [], hand: [A = event]}
  steps:
    - p1: [claim, ability It]
  expect: {Pawn2: damage 0, next: p2}

- name: a support deals one and stays on top
  p1: {battlefield: It = 04023}
  p2: {deck: [A = support], hand: [B = event]}
  steps:
    - p1: [claim, ability It, pick Pawn2]
  expect: {Pawn2: damage 1, A: in deck}

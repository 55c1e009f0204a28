- name: your claim makes them share two
  p1: {play: [A = character, It = 02097], battlefield: F = battlefield}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [claim]
    - p2: [1 to B]
  expect:
    B: damage 1
    C: damage 1

- name: their claim does not
  p1: {battlefield: F = battlefield, play: [A = character]}
  p2: {play: [B = character, It = 02097]}
  steps:
    - p1: [claim]
  expect:
    A: damage 0
    B: damage 0

- name: a support that can be dealt damage can take it
  p1: {play: [A = character, It = 02097], battlefield: Field = battlefield}
  p2: {play: [Boss = character, Guard = 25011]}
  steps:
    - p1: claim
    - p2: 0 to Boss
  expect: {Boss: damage 0, Guard: damage 2}

- name: two copies each fire once when the claim also takes the battlefield over
  p1: {play: [A = character, One = 02097, Two = 02097]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [claim, ability One]
  expect: {Pawn2: damage 4}

- name: in Alliances a claim fires it once
  alliances: true
  p1: {play: [A = character, It = 02097], battlefield: Field = battlefield, aside: [Other = battlefield]}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p1: [claim, pick p3]
  expect: {Pawn3: damage 2, Pawn4: damage 0, next: p3}

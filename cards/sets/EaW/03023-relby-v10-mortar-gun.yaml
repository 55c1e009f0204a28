- name: hits the whole team
  p1: {pool: [It 2RD], resources: 2, play: [A = character, It = 03023 (on A)]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [use It]
  expect:
    B: damage 2
    C: damage 2
    p1: {pool: [], resources: 0}

- name: the blast is of no kind
  p1: {pool: [It 2RD], resources: 2, play: [A = character, It = 03023 (on A)]}
  p2:
    play: ["B = character; after self is dealt damage if symbol in ranged: gain 1 resource"]
  steps:
    - p1: [use It]
  expect:
    B: damage 2
    p2: {resources: 0}

- name: its modifier side will do, against one opponent
  p1: {play: [Ace = character, Relby-V10 Mortar Gun (on Ace)], pool: [Relby-V10 Mortar Gun +3RD], resources: 2}
  p3: {play: [A = character (shields 1), B = character]}
  steps:
    - p1: [use Relby-V10 Mortar Gun, pick p3]
  expect: {A: damage 2, B: damage 3, Pawn2: damage 0, p1: {resources: 0, pool: []}}

- name: another symbol will not do
  p1: {play: [Ace = character, Relby-V10 Mortar Gun (on Ace)], pool: [Relby-V10 Mortar Gun 2Dr], resources: 2}
  steps:
    - lacks: [use Relby-V10 Mortar Gun]

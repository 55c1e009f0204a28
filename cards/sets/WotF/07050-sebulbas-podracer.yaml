- name: playing it gives another action
  p1: {hand: [Sebulba's Podracer], resources: 9}
  steps:
    - p1: play Sebulba's Podracer
  expect:
    next: p1 extra

- name: its die may add one indirect damage
  p1: {play: [Sebulba's Podracer], pool: [Sebulba's Podracer 1ID]}
  steps:
    - p1: [resolve Sebulba's Podracer 1ID, yes]
  expect:
    Pawn2: damage 2

- name: with its pilot the damage can be aimed
  p1: {play: [Sebulba's Podracer, "07038"], pool: [Sebulba's Podracer 1Dr]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [resolve Sebulba's Podracer 1Dr, yes, option 2, pick B]
  expect:
    B: damage 1

- name: with its pilot the indirect damage may still be chosen
  p1: {play: [Sebulba, It = 07050], pool: [It 1Dr]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [resolve It 1Dr, yes, option 1]
    - p2: 0 to A
  expect: {B: damage 1}

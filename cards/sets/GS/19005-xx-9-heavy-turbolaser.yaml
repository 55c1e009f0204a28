- name: the special removes either player's support die that shows damage
  p1: {play: [XX-9 Heavy Turbolaser], pool: [XX-9 Heavy Turbolaser Sp, support 1MD]}
  p2: {pool: [support +2RD, support 2ID, support 1R, character 3RD]}
  steps:
    - p1: resolve XX-9 Heavy Turbolaser Sp
    - offers: [pick 1MD, pick +2RD, pick 2ID]
    - p1: pick 2ID
  expect:
    p2: {pool: [+2RD, 1R, 3RD]}

- name: a modifier counts as damage, and a mod's die is safe
  p1: {play: [Gun = 19005], pool: [Gun Sp]}
  p2: {play: [Ship = support vehicle die +2ID 1R 1R 1R 1R -, Turret = upgrade mod die 3RD 1R 1R 1R 1R - (on Ship)], pool: [Ship +2ID, Turret 3RD]}
  steps:
    - p1: resolve Gun Sp
  expect: {p2: {pool: [Turret 3RD]}}

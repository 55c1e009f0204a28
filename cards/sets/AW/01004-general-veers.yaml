- name: his die pays to turn a support die of yours
  p1: {play: [General Veers], pool: [General Veers 1Sh, Tank = support 2RD, Ship = support 2MD, Gun = upgrade 3RD]}
  p2: {pool: [Foe = support 3MD]}
  steps:
    - p1: use General Veers
    - offers: [pick Tank 2RD, pick Ship 2MD]
    - p1: [pick Tank 2RD, side 1R]
  expect:
    p1: {pool: [Tank 1R, Ship 2MD, Gun 3RD]}

- name: without his die there is no action
  p1: {play: [General Veers], pool: [support 2RD]}
  steps:
    - lacks: [use General Veers]

- name: any side of his will pay, and a mod's die is no support die
  p1: {play: [Veers = 01004, Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -, Mod = upgrade mod die 1RD 2RD 3RD 1Sh 1R - (on Tank)], pool: [Veers +2RD, Tank 1RD, Mod 1R]}
  steps:
    - p1: [use Veers, side 3RD]
  expect: {p1: {pool: [Tank 3RD, Mod 1R]}}

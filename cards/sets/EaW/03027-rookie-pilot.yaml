- name: rerolls a vehicle
  p1: {pool: [support vehicle 3MD, 2MD], play: [A = character, It = 03027]}
  p2: {play: [B = character]}
  luck: [It 1Sh, 1RD]
  steps:
    - p1: [activate It, yes]
  expect:
    p1: {pool: [1RD, 2MD, It 1Sh]}

- name: a vehicle upgrade's die counts, but not a mod's or an opponent's
  p1: {play: [It = 03027, Bike = upgrade vehicle die 1MD 2RD 1Sh 1R - - (on It), Tank = 03005, Turret = 08133 (on Tank)], pool: [Turret 1Sh]}
  p2: {play: [B = character, Ship = 01032], pool: [Ship 2RD]}
  luck: [It 1R, Bike 1MD, Bike 2RD]
  steps:
    - p1: [activate It, yes]
  expect: {p1: {pool: [It 1R, Bike 2RD, Turret 1Sh]}}

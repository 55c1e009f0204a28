- name: readies a vehicle
  p1: {play: [A = character, V = support vehicle (exhausted), S = support (exhausted), It = 03048 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, yes]
  expect:
    V: ready
    S: exhausted

- name: an opponent's vehicle and a vehicle upgrade can be readied too
  p1: {play: [A = character, It = 03048 (on A), Bike = upgrade vehicle (exhausted on A)]}
  p2: {play: [B = character, Ship = 01032 (exhausted)]}
  steps:
    - p1: [activate A, yes]
    - offers: [pick Bike, pick Ship]

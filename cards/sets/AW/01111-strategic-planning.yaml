- name: readies only a support without mods
  source: Errata, Strategic Planning
  p1: {play: [Ace = character (exhausted), Car = support vehicle cost 1 (exhausted), Tank = support vehicle cost 2 (exhausted), Fin = upgrade mod cost 1 (on Tank)], hand: [Strategic Planning], resources: 1}
  p2: {play: [Foe = character, Van = support cost 1 (exhausted), Bus = support cost 2]}
  steps:
    - p1: [play Strategic Planning, option 1]
    - offers: [pick Car, pick Van]
    - p1: pick Car
  expect:
    Car: ready
    Bus: ready

- name: exhausts any support, mods or not
  p1: {play: [Ace = character, Car = support cost 1], hand: [Strategic Planning], resources: 1}
  p2: {play: [Foe = character, Tank = support vehicle cost 2, Fin = upgrade mod cost 1 (on Tank)]}
  steps:
    - p1: [play Strategic Planning, option 2]
    - offers: [pick Car, pick Tank]
    - p1: pick Tank
  expect:
    Tank: exhausted
    Car: ready

- name: a mod that is a downgrade also keeps its support from being readied
  p1: {play: [Tank = support vehicle (exhausted), Hut = support (exhausted), Shed = support (exhausted)], hand: [Strategic Planning], resources: 1}
  p2: {play: [Fault = 12116 (on Tank)]}
  steps:
    - p1: [play Strategic Planning, option 1]
    - offers: [pick Hut, pick Shed]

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

- name: readies an opponent's support that carries an upgrade other than a mod
  p1: {hand: ["01111"], resources: 1}
  p2: {play: [B = character, Vergence (exhausted), Gift = blue upgrade ability cost 1 (on Vergence)]}
  steps:
    - p1: [play Strategic Planning, option 1]
  expect: {Vergence: ready}

- name: the reprint exhausts only a ready support, one's own if need be
  card: "04037"
  p1: {play: [A = character, Mine = support cost 1], hand: ["04037"], resources: 1}
  p2: {play: [B = character, Theirs = support cost 1 (exhausted)]}
  steps:
    - p1: [play Strategic Planning, option 2]
  expect: {Mine: exhausted, Theirs: exhausted}

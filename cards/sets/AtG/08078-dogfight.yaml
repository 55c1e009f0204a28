- name: theirs tires and yours readies
  p1: {play: [A = support vehicle (exhausted)], hand: [Dogfight], resources: 2}
  p2: {play: [B = support vehicle, C = support]}
  steps:
    - p1: [play Dogfight, yes, pick A]
  expect: {A: ready, B: exhausted}

- name: no target no readying
  p1: {play: [A = support vehicle (exhausted)], hand: [Dogfight], resources: 2}
  steps:
    - p1: [play Dogfight]
  expect: {A: exhausted, next: p2}

- name: a vehicle that is an upgrade can be exhausted, and readied again
  p1: {hand: [Dogfight], resources: 2, play: [Jet = vehicle support (exhausted)]}
  p2: {play: [B = character, Bike = 05064 (on B)]}
  steps:
    - p1: [play Dogfight, "yes"]
    - offers: [pick Jet, pick Bike]
    - p1: pick Jet
  expect: {Bike: exhausted, Jet: ready}

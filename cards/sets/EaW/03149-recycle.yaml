- name: refunds
  p1: {play: [A = character, S = support cost 3], hand: [It = 03149], resources: 5}
  p2: {play: [B = character, T = support]}
  steps:
    - p1: [play It]
  expect:
    S: in discard
    p1: {resources: 7}

- name: a support that cannot be discarded refunds nothing
  p1: {play: [Aldhani Outpost], hand: [Recycle], resources: 1}
  steps:
    - p1: play Recycle
  expect: {Aldhani Outpost: in play, p1: {resources: 0}}

- name: a support that is set aside in place of the discard refunds nothing
  p1: {play: [Spirit = 13003B], hand: [Recycle], resources: 1}
  steps:
    - p1: play Recycle
  expect: {Spirit: not in play, p1: {resources: 0}}

- name: a discard that Deflector Shield replaces refunds nothing
  p1: {play: [Tank = support vehicle cost 3, Deflector Shield (on Tank)], hand: [Recycle], resources: 1}
  steps:
    - p1: play Recycle
  expect: {Tank: in play, Deflector Shield: in discard, p1: {resources: 0}}

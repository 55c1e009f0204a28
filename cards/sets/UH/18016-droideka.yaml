- name: it starts with a shield
  setup: true
  p1: {play: [Droid = 18016]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Droid: shields 1}

- name: shielded it hits for one more, and bare it is dealt one more
  p1: {play: [Droid = 18016 (elite shields 1)], pool: [Droid 1RD, Droid 1RD]}
  p2: {pool: [2MD, 3MD]}
  steps:
    - p1: [resolve Droid 2RD, pick Pawn2, done]
    - p2: [resolve 2MD, pick Droid, resolve 3MD, pick Droid]
    - p1: [resolve Droid 1RD, pick Pawn2]
  expect: {Pawn2: damage 3, Droid: damage 5}

- name: a shield gained just in time averts the increase
  p1: {pool: [2RD]}
  p2: {play: [Droideka, Personal Shield (on Droideka)]}
  steps:
    - p1: [resolve 2RD, pick Droideka]
    - p2: [ability Personal Shield, "yes"]
  expect: {Droideka: damage 1 shields 0}

- name: damage that breaks its last shield is not increased
  p1: {play: [It = 18016 (shields 1)]}
  p2: {pool: [3RD]}
  turn: p2
  steps:
    - p2: [resolve 3RD, pick It]
  expect: {It: damage 2 shields 0}

- name: a shield does not give its blank a value
  p1: {hand: [E = 08108], resources: 1}
  p2: {play: [It = 18016 (shields 1)], pool: [It -]}
  steps:
    - p1: [play E, "no"]
  expect: {p2: {pool: 1}}

- name: indirect damage is increased once
  p1: {pool: [2ID]}
  p2: {play: [It = 18016]}
  steps:
    - p1: resolve 2ID
  expect: {It: damage 3}

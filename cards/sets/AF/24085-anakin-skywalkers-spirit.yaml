- name: it cannot stay beside Vader
  p1: {play: [Darth Vader = character], hand: [Anakin Skywalker's Spirit], resources: 2}
  steps:
    - p1: play Anakin Skywalker's Spirit
  expect: {Anakin Skywalker's Spirit: in discard}

- name: nor beside Anakin
  p1: {play: [Anakin Skywalker = character], hand: [Anakin Skywalker's Spirit], resources: 2}
  steps:
    - p1: play Anakin Skywalker's Spirit
  expect: {Anakin Skywalker's Spirit: in discard}

- name: the special rolls a Vader die, whoever opposes it
  luck: [3MD]
  p1: {play: [Anakin Skywalker's Spirit], pool: [Anakin Skywalker's Spirit Sp]}
  p2: {play: [Anakin Skywalker = character]}
  steps:
    - p1: resolve Anakin Skywalker's Spirit Sp
  expect: {Anakin Skywalker's Spirit: in play, p1: {pool: [Darth Vader 3MD]}}

- name: the Vader die is set aside again once it is resolved
  p1: {play: [A = character, It = 24085], pool: [It Sp]}
  luck: [3MD]
  steps:
    - p1: [resolve It Sp]
    - p2: pass
    - p1: [resolve Darth Vader 3MD, pick Pawn2]
  expect: {Pawn2: damage 3, It: dice 1, p1: {pool: []}}

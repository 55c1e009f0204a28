- name: on Luke a melee side may give shields
  p1: {play: [Luke Skywalker = blue character, Luke Skywalker's Lightning Rod (on Luke Skywalker)], pool: [Luke Skywalker's Lightning Rod 2MD]}
  steps:
    - has: [resolve Luke Skywalker's Lightning Rod 2MD]
    - p1: [resolve Luke Skywalker's Lightning Rod 2MD as shield, pick Luke Skywalker]
  expect: {Luke Skywalker: shields 2}

- name: on anyone else it cannot
  p1: {play: [Monk = blue character, Luke Skywalker = blue character, Luke Skywalker's Lightning Rod (on Monk)], pool: [Luke Skywalker's Lightning Rod 2MD]}
  steps:
    - lacks: [resolve Luke Skywalker's Lightning Rod 2MD as shield]

- name: a melee side given as shields takes a shield modifier
  p1: {play: [Luke = 01035, It = 07069 (on Luke)], pool: [It 2MD, +1Sh]}
  steps:
    - p1: [resolve It 2MD as shield, pick +1Sh, pick Luke]
  expect: {Luke: shields 3}

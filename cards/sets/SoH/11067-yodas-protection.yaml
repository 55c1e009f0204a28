- name: your blue characters are shielded
  p1: {play: [A = blue character, B = blue character, C = red character], hand: [Protection = 11067], resources: 1}
  p2: {play: [Foe = blue character]}
  steps:
    - p1: play Protection
  expect: {A: shields 1, B: shields 1, C: shields 0, Foe: shields 0}

- name: a blue support and an ally's blue character get none, and a full one stays at three
  alliances: true
  p1: {play: [A = blue character (shields 3), B = blue character, Grogu = 24077], hand: [It = 11067], resources: 1}
  p2: {play: [Pal = blue character]}
  p3: {pool: [1R]}
  p4: {pool: [1R]}
  steps:
    - p1: play It
  expect: {A: shields 3, B: shields 1, Grogu: shields 0, Pal: shields 0}

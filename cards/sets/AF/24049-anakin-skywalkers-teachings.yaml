- name: a roll of damage deals one past shields
  luck: [2RD]
  p1: {play: [Hero = character die 1MD 2RD 3ID 1Sh 1R -], hand: [Anakin Skywalker's Teachings]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [play Anakin Skywalker's Teachings, pick Foe]
  expect: {Foe: damage 1 shields 1, Hero: exhausted}

- name: damage that was already showing does not count
  luck: [1R]
  p1: {play: [Hero = character die 1MD 2RD 3ID 1Sh 1R -], hand: [Anakin Skywalker's Teachings], pool: [3MD]}
  steps:
    - p1: play Anakin Skywalker's Teachings
  expect: {next: p2}

- name: a die that left the pool first, and is rolled again, counts
  luck: [2MD]
  p1:
    play: ["Hero = character die 1MD 2MD 1F 1Sh 1R -; before self is activated: resolve self.pool"]
    hand: [It = 24049]
    pool: [Hero 1R]
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: a damage modifier on an upgrade's die counts
  p1: {play: [A = character die 1R 1R 1R 1R 1R 1R, Gun = upgrade die +1ID +1ID +1ID +1ID +1ID +1ID (on A)], hand: [It = 24049]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 1}

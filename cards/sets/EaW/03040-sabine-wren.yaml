- name: a discarded weapon arrives at full cost in time to be rolled
  p1: {play: [Sabine Wren, Pal = character], discard: [Gun = upgrade weapon cost 2 die 2RD - - - - -, Kit = upgrade cost 0], resources: 2}
  steps:
    - p1: [activate Sabine Wren, yes]
  expect:
    Gun: on Sabine Wren
    p1: {resources: 0, pool: 2}

- name: a thermal weapon costs one less, and is the only one played
  p1: {play: [Sabine Wren], discard: [Bomb = 01067, Gun = upgrade weapon cost 0], resources: 2}
  steps:
    - p1: [activate Sabine Wren, yes]
  expect:
    Bomb: on Sabine Wren
    Gun: in discard
    p1: {resources: 0}
    next: p2

- name: she may play nothing
  p1: {play: [Sabine Wren], discard: [Bomb = 01067, Gun = upgrade weapon cost 0], resources: 2}
  steps:
    - p1: [activate Sabine Wren, no, no]
  expect:
    p1: {discard: 2, pool: 1}

- name: the weapon may replace one of hers, and must suit her
  p1:
    play: [Sabine Wren, Pal = blue character, Old = weapon upgrade cost 2 (on Sabine Wren)]
    discard: [Gun = weapon upgrade cost 2, Saber = weapon upgrade cost 0; only blue, Vest = equipment upgrade cost 0]
  steps:
    - p1: [activate Sabine Wren, yes]
  expect: {Gun: on Sabine Wren, Old: in discard, Saber: in discard}

- name: she plays nothing when an opponent activates her
  turn: p2
  p1: {play: [Sabine Wren], discard: [Gun = weapon upgrade cost 0]}
  p2: {play: [Foe = character (exhausted)], hand: [Roll In The Mud], resources: 1}
  steps:
    - p2: play Roll In The Mud
  expect: {Sabine Wren: exhausted, Gun: in discard, next: p1}

- name: a weapon that is a support cannot be played on her
  p1: {play: [It = 03040], discard: [20158], resources: 5}
  steps:
    - p1: activate It
  expect:
    p1: {discard: 1}
    next: p2

- name: a weapon with ambush earns an action after she has rolled
  p1: {play: [It = 03040], discard: [Knife = 02057], resources: 2}
  steps:
    - p1: [activate It, yes]
  expect: {Knife: on It, p1: {resources: 0, pool: 2}, next: p1 extra}

- name: one damage for each of its damage dice
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A), Hat = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A)], pool: [3MD]}
  p2: {play: [B = character, It = 11098 (on A)]}
  luck: [A 3ID, Gun 2RD, Hat 1R]
  steps:
    - p1: [activate A]
    - p2: ["yes"]
  expect:
    A: damage 2
    It: in discard

- name: modifiers and dice already in the pool count, a downgrade's die does not
  p1: {play: [It = 11098 (on B), Curse = downgrade die 1RD 2MD 1F 1Sh 1R - (on B)]}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R -, Gun = upgrade die +1RD 2MD 1F 1Sh 1R - (on B)], pool: [Gun +1RD, 2ID]}
  turn: p2
  luck: [B 2MD, Curse 1RD]
  steps:
    - p2: activate B
    - p1: yes
  expect: {B: damage 2, It: in discard}

- name: the host's activation lets a hunter die resolve
  turn: p2
  p1: {play: [No Escape (on Foe)], pool: [character bounty-hunter 2R, 1R]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p2: activate Foe
    - p1: yes
  expect: {No Escape: exhausted, p1: {resources: 2, pool: [1R]}}

- name: its defeat rolls a hunter die
  luck: [1R]
  p1: {play: [Hunter = character bounty-hunter die 1MD 2RD 3ID 1Sh 1R -, Ally = character die 1MD 2RD 3ID 1Sh 1R -, No Escape (on Foe)], pool: [2MD]}
  p2: {play: [Foe = character (damage 9), Mate = character]}
  steps:
    - p1: [resolve 2MD, pick Foe, yes]
  expect: {p1: {pool: [Hunter 1R]}}

- name: an upgrade's die lies on the upgrade, not on the hunter who carries it
  source: Part 3, Dice on cards
  p1: {play: [No Escape (on Foe), Hunter = character bounty-hunter, Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on Hunter)], pool: [1MD]}
  p2: {play: [Foe = character (damage 9), Mate = character]}
  steps:
    - p1: [resolve 1MD, pick Foe]
  expect:
    p1: {pool: []}
    next: p2

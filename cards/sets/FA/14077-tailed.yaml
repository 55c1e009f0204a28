- name: the opponent picks the die and an exhausted watcher turns it
  p1: {play: [A = character (exhausted), It = 14077 (on Foe)]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R - (elite)]}
  turn: p2
  luck: [1RD, 3RD]
  steps:
    - p2: [activate Foe, pick Foe 1RD]
    - p1: ["yes", option 1, side -]
  expect: {It: in play, p2: {pool: [Foe -, Foe 3RD]}}

- name: or the downgrade is spent
  p1: {play: [A = character, It = 14077 (on Foe)]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -]}
  turn: p2
  luck: [3RD]
  steps:
    - p2: [activate Foe]
    - p1: ["yes", option 2, side -]
  expect: {It: in discard, p2: {pool: [Foe -]}}

- name: an opponent's exhausted character is no watcher, and an upgrade's die is not chosen
  p1: {play: [A = character, It = 14077 (on Foe)]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Foe)]}
  turn: p2
  luck: [Foe 3RD, Gun 2RD]
  steps:
    - p2: activate Foe
    - p1: ["yes", option 1]
  expect: {It: in play, p2: {pool: [Foe 3RD, Gun 2RD]}}

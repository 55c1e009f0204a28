- name: with Zuckuss it moves to another opposing character
  p1: {play: [Zuckuss = support, 4-LOM (on Foe)], pool: [2RD]}
  p2: {play: [Foe = character (damage 9), Mate = character]}
  steps:
    - p1: [resolve 2RD, pick Foe, yes]
  expect: {4-LOM: on Mate}

- name: alone it is discarded
  p1: {play: [4-LOM (on Foe)], pool: [2RD]}
  p2: {play: [Foe = character (damage 9), Mate = character]}
  steps:
    - p1: [resolve 2RD, pick Foe]
  expect: {4-LOM: in discard}

- name: its die is rolled for its controller when the host activates
  turn: p2
  p1: {play: [4-LOM (on Foe)]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p2: activate Foe
  expect: {p1: {pool: 1}, p2: {pool: 1}}

- name: an opponent's Zuckuss does not save it
  script: |
    card T1 "Zuckuss"
      character
      health 10
  p1: {play: [It = 24032 (on B)], pool: [1MD]}
  p2: {play: [B = character (damage 9), T1]}
  steps:
    - p1: [resolve 1MD, pick B]
  expect: {It: in discard}

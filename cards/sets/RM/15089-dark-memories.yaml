- name: its host suffers on activating
  p1: {play: [A = character, It = 15089 (on Foe)]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -]}
  turn: p2
  steps:
    - p2: [activate Foe]
  expect: {Foe: damage 1, p1: {pool: 1}}

- name: it moves on to another opposing character
  p1: {play: [A = character, It = 15089 (on Foe)], pool: [2MD]}
  p2: {play: [Foe = character health 2, Next = character]}
  steps:
    - p1: [resolve 2MD, pick Foe, "yes"]
  expect: {It: on Next}

- name: the damage does not follow it to a new host
  p1: {play: [Pawn1 = character, It = 15089 (on A)], pool: [2RD]}
  p2: {play: [A = character health 2; Guardian, B = character]}
  turn: p2
  steps:
    - p2: activate A
    - p1: pick p2
    - p2: pick 2RD
    - p1: "yes"
  expect: {A: defeated, It: on B, B: damage 0}

- name: it hurts a host whom its own controller activates
  p1: {play: [A = character, It = 15089 (on Foe)], hand: ["Shove = event; play: activate opponents.characters"]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: play Shove
  expect: {Foe: exhausted damage 0 shields 0, p1: {pool: 1}}

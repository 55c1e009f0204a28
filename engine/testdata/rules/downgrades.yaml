- name: "a downgrade goes on an opposing character, and stays its player's"
  source: Part 1, Downgrades
  p1: {hand: [Hex = downgrade cost 1], resources: 1}
  p2: {play: [Bo = character, Cy = character]}
  steps:
    - p1: play Hex
    - offers: [pick Bo, pick Cy]
    - p1: pick Cy
  expect:
    Hex: controller p1 on Cy

- name: the host's controller discards down to three
  source: Part 1, Downgrades
  p1:
    play: [Hex = downgrade (on Pawn2), Cut = downgrade (on Pawn2), Debt = downgrade (on Pawn2)]
    hand: [New = downgrade]
  p2: {play: [Hat = upgrade (on Pawn2)]}
  steps:
    - p1: play New
    - offers: [pick Hex, pick Cut, pick Debt, pick New]
    - p2: pick Cut
  expect:
    p1: {discard: [Cut]}
    p2: {discard: []}

- name: its die is rolled for its controller when the host activates
  source: Part 1, Downgrades
  p1: {play: [Hex = downgrade die 2RD 1MD 1F 1Sh 1R - (on Pawn2)]}
  turn: p2
  luck: [2RD]
  steps:
    - p2: activate Pawn2
  expect:
    p1: {pool: [Hex 2RD]}
    p2: {pool: []}

- name: it is discarded with its host
  source: Part 1, Downgrades
  p1: {play: [Hex = downgrade die 2RD 1MD 1F 1Sh 1R - (on Bo)], pool: [Hex 1F, 2MD]}
  p2: {play: [Bo = character (damage 8), Cy = character]}
  steps:
    - p1: [resolve 2MD, pick Bo]
  expect:
    p1: {discard: [Hex], pool: []}

- name: it cannot be replaced
  source: Part 1, Downgrades
  p1: {play: [Hex = downgrade cost 2 (on Pawn2)], hand: [New = downgrade cost 2]}
  steps:
    - lacks: [play New]

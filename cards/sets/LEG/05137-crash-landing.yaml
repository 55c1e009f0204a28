- name: you take the removed die's value as indirect damage
  p1: {play: [A = character, B = character], hand: [Crash Landing], pool: [1MD]}
  p2: {pool: [3ID, 2R]}
  steps:
    - p1: play Crash Landing
    - offers: [pick 1MD, pick 3ID]
    - p1: [pick 3ID, 1 to A]
  expect:
    A: damage 1
    B: damage 2
    p2: {pool: [2R]}

- name: a modifier hurts you by its value
  p1: {hand: ["05137"]}
  p2: {pool: [+3MD]}
  steps:
    - p1: play Crash Landing
  expect: {Pawn1: damage 3, p2: {pool: []}}

- name: a raised value is the one that hurts
  p1: {hand: ["05137"]}
  p2: {play: ["08058 (shields 2)"], pool: [Qui-Gon Jinn 2MD]}
  steps:
    - p1: play Crash Landing
  expect: {Pawn1: damage 3}

- name: the reprint takes a modifier, and shields block the damage
  p1: {hand: [It = 17047], play: [A = character (shields 1)]}
  p2: {pool: [+3MD, 1R]}
  steps:
    - p1: play It
  expect: {A: damage 2 shields 0, p2: {pool: [1R]}}

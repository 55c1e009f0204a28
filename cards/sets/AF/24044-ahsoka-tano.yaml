- name: one action removes only one of her dice
  p1: {hand: ["Sweep = event cost 0; play: remove opponent.pool"]}
  p2: {play: [Ahsoka Tano (elite)], pool: [Ahsoka Tano 2MD, Ahsoka Tano 3MD, 1RD]}
  steps:
    - p1: [play Sweep, pick Ahsoka Tano 3MD]
  expect: {p2: {pool: [Ahsoka Tano 2MD]}}

- name: only the game's first lightsaber on her is cheaper
  p1:
    play: [Ahsoka Tano, Monk = blue character]
    hand: [Old Lightsaber = upgrade cost 2, Staff = upgrade cost 2, Lightsaber Pike = upgrade cost 2, New Lightsaber = upgrade cost 2]
    resources: 9
    replaced: true
  steps:
    - p1: [play Old Lightsaber, pick Monk]
    - p2: pass
    - p1: [play Staff, pick Ahsoka Tano]
    - expect: {p1: {resources: 5}}
    - p2: pass
    - p1: [play Lightsaber Pike, pick Ahsoka Tano]
    - expect: {p1: {resources: 4}}
    - p2: pass
    - p1: [pass, done, play New Lightsaber, pick Ahsoka Tano, done]
  expect: {round: 2, p1: {resources: 4}}

- name: a weapon's damage die can strike for one more
  p1: {play: [Ahsoka Tano], pool: [weapon upgrade 2MD, weapon upgrade 1RD, weapon upgrade +2MD, weapon upgrade 1Sh, Ahsoka Tano 3MD]}
  steps:
    - p1: [use Ahsoka Tano, option 1]
    - offers: [resolve 2MD, resolve 1RD]
    - p1: [resolve 2MD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: or strike two different characters, paying its cost once
  p1: {play: [Ahsoka Tano], pool: [weapon upgrade 3MD1], resources: 2}
  p2: {play: [A = red character, B = red character, C = red character]}
  steps:
    - p1: [use Ahsoka Tano, option 2, pick A]
    - lacks: [pick A]
    - p1: pick C
  expect: {A: damage 3, B: damage 0, C: damage 3, p1: {resources: 1, pool: []}}

- name: her reroll side rerolls dice of either pool
  p1: {play: [Ahsoka Tano], pool: [Ahsoka Tano 3Re, 2Sh]}
  p2: {pool: [3RD]}
  luck: [1MD, 1R]
  steps:
    - p1: [resolve Ahsoka Tano 3Re, pick 2Sh, pick 3RD]
  expect: {p1: {pool: [1MD]}, p2: {pool: [1R]}}

- name: of two cards that one effect plays, only the first is cheaper
  p1: {play: [It = 24044], hand: [A = 01059, B = 01059, "Both = event cost 0; play: for next in you.hand: play next"], resources: 7}
  steps:
    - p1: play Both
  expect: {p1: {hand: 0, resources: 2}}

- name: back from defeat, she has a first lightsaber again
  source: part 3, In-play
  p1:
    play: [P = character, It = 24044]
    hand:
      - Old Lightsaber = upgrade cost 1
      - New Lightsaber = upgrade cost 1
      - "Fall = event cost 0; play: defeat you.characters unique"
      - "Rise = event cost 0; play: put you.aside character into play"
    resources: 2
  steps:
    - p1: [play Old Lightsaber, pick It]
    - p2: claim
    - p1: [play Fall, play Rise, play New Lightsaber, pick It]
  expect: {p1: {resources: 2}}

- name: a new controller has a first lightsaber of their own
  p1: {play: [P = character, It = 24044], hand: [Old Lightsaber = upgrade cost 1], resources: 1}
  p2: {hand: ["Turn = event cost 0; play: take control of opponent.characters unique", New Lightsaber = upgrade cost 1], resources: 1, replaced: true}
  steps:
    - p1: [play Old Lightsaber, pick It]
    - p2: play Turn
    - p1: pass
    - p2: [play New Lightsaber, pick It]
  expect: {p2: {resources: 1}}

- name: an indirect damage die can strike two characters too
  p1: {play: [It = 24044], pool: [weapon upgrade 3ID]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [use It, option 2, pick A, pick B]
  expect: {A: damage 3, B: damage 3}

- name: a lightsaber that replaces an upgrade takes both discounts
  p1: {play: [Ahsoka Tano, Old = upgrade cost 1 (on Ahsoka Tano)], hand: [Long Lightsaber = upgrade cost 3], resources: 1}
  steps:
    - p1: play Long Lightsaber
  expect: {Old: in discard, Long Lightsaber: in play, p1: {resources: 0}}

- name: a free lightsaber uses up the discount
  p1: {play: [Ahsoka Tano], hand: ["Gift = event cost 0; play: play one of you.hand upgrade for free", Old Lightsaber = upgrade cost 2, Twin Lightsabers = upgrade cost 2], resources: 2, replaced: true}
  steps:
    - p1: [play Gift, pick Twin Lightsabers]
    - p2: pass
    - p1: play Old Lightsaber
  expect: {p1: {resources: 0}}

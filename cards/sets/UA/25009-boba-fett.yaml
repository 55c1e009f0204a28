- name: he heals for each bounty collected
  p1: {play: [Boba Fett (damage 4), A = downgrade bounty (on Foe), B = downgrade bounty (on Foe), C = downgrade (on Foe)], pool: [2RD]}
  p2: {play: [Foe = character (damage 9), Mate = character]}
  steps:
    - p1: [resolve 2RD, pick Foe]
  expect: {Boba Fett: damage 2}

- name: playing a bounty rolls his die
  p1: {play: [Boba Fett], hand: [A = downgrade bounty, C = downgrade], discard: [B = downgrade bounty cost 1], resources: 1}
  steps:
    - p1: use Boba Fett
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {B: on Pawn2, p1: {pool: 1, resources: 0}}

- name: no bounty, no die
  p1: {play: [Boba Fett]}
  steps:
    - p1: use Boba Fett
  expect: {p1: {pool: 0}}

- name: an opponent's bounty on your own character heals him too
  turn: p2
  p1: {play: ["25009 (damage 3)", A = character (damage 9)]}
  p2: {play: [Pawn2 = character, Mark = downgrade bounty (on A), Curse = downgrade (on A)], pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
  expect: {Boba Fett: damage 2}

- name: a defeat at the end of the round heals him
  p1: {play: ["25009 (damage 3)", Crime Lord (on Boba Fett), Mark = downgrade bounty (on A)], pool: [Crime Lord Sp], resources: 5}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [resolve Crime Lord Sp, pick A]
    - p2: pass
    - p1: pass
  expect: {A: defeated, Boba Fett: damage 2}

- name: two of one title that fall together each heal him once
  p1: {play: ["25009 (damage 5)", Mark = downgrade bounty (on A), Tag = downgrade bounty (on B)], hand: [Act Of Cruelty], resources: 1}
  p2: {play: [A = 01002 (damage 6), B = 01002 (damage 6), C = character]}
  steps:
    - p1: [play Act Of Cruelty, ability Boba Fett]
  expect: {Boba Fett: damage 3}

- name: a character that sacrifices itself as it falls heals him only once
  source: FAQ, Obi-Wan Kenobi and Noble Sacrifice
  p1: {play: [It = 25009 (damage 4), Mark = downgrade bounty (on Obi)], pool: [1MD]}
  p2: {play: [Obi = 02037 (damage 10), B = character], hand: [Noble Sacrifice]}
  steps:
    - p1: [resolve 1MD, pick Obi]
    - p2: "yes"
    - p2: pick B
  expect: {It: damage 3, next: p2}

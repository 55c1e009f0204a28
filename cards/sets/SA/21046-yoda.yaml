- name: an event is replayed and set aside, and the special moves two
  p1: {play: [Yoda (damage 3)], discard: [Ploy = blue event cost 1, Junk = event], resources: 1, pool: [Yoda Sp]}
  steps:
    - p1: use Yoda
    - p2: pass
    - p1: resolve Yoda Sp
  expect: {Pawn2: damage 2, Yoda: damage 1, p1: {aside: [Ploy], resources: 0}}

- name: a support stays in play
  p1: {play: [Yoda], discard: [Hut = blue support]}
  steps:
    - p1: use Yoda
  expect: {Hut: in play}

- name: otherwise the special moves one, from any card
  p1: {play: [Yoda, Hut = support (damage 2)], pool: [Yoda Sp]}
  steps:
    - p1: [resolve Yoda Sp, pick Pawn2]
  expect: {Pawn2: damage 1, Hut: damage 1}

- name: a card counts as played while it resolves his special
  p1: {play: [Yoda (damage 3)], discard: [Methodical], resources: 1, pool: [Yoda Sp]}
  steps:
    - p1: use Yoda
  expect: {Pawn2: damage 2, Yoda: damage 1}

- name: a player who borrows the special counts their own plays
  turn: p2
  p1: {play: [Yoda]}
  p2: {play: [Foe = yellow character (damage 3), Cunning (on Foe)], discard: [Ploy = event; Renew 0], pool: [Cunning Sp]}
  steps:
    - p2: renew Ploy
    - p1: pass
    - p2: resolve Cunning Sp
    - p2: pick Yoda
  expect: {Yoda: damage 2, Foe: damage 1}

- name: an opponent's discard pile is not yours
  p1: {play: [Yoda (damage 3)], hand: ["Theft = event; play: play one of opponent.discard"], pool: [Yoda Sp]}
  p2: {discard: [Ploy = event]}
  steps:
    - p1: play Theft
    - p2: pass
    - p1: resolve Yoda Sp
  expect: {Pawn2: damage 1, Yoda: damage 2}

- name: damage cannot go to a character with no health left
  p1: {play: [Yoda (damage 3)], pool: [Yoda Sp, 8RD]}
  p2: {play: ["03003", Foe = character, Pal = character]}
  steps:
    - p1: [resolve 8RD, pick MagnaGuard]
    - p2: pass
    - p1: [resolve Yoda Sp, pick Yoda]
    - offers: [pick Foe, pick Pal]

- name: a red card in the discard pile is out of reach
  p1: {play: [Yoda = 21046], discard: [Order = red event cost 0, Vision = blue event cost 1]}
  steps:
    - p1: use Yoda
  expect: {p1: {discard: [Order, Vision]}, next: p2}

- name: a renewed card counts, and the damage must go to another card
  p1: {play: [Yoda = 21046 (damage 3)], pool: [Yoda Sp], discard: ["Echo = event cost 0; Renew 0"]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: renew Echo
    - p2: pass
    - p1: [resolve Yoda Sp, pick Yoda]
    - offers: [pick B, pick C]
    - p1: pick C
  expect: {Yoda: damage 1, C: damage 2}

- name: only what fits is moved
  p1: {play: [Yoda = 21046 (damage 3)], pool: [Yoda Sp], discard: ["Echo = event cost 0; Renew 0"]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: renew Echo
    - p2: pass
    - p1: [resolve Yoda Sp, pick Yoda, pick B]
  expect: {Yoda: damage 2, B: defeated}

- name: on its owner a modifier resolves alone, and one more damage may follow
  p1: {play: [Fifth Brother = character, Fifth Brother's Lightsaber (on Fifth Brother)], pool: [Fifth Brother's Lightsaber +2MD]}
  steps:
    - p1: [resolve Fifth Brother's Lightsaber +2MD, pick Pawn2, yes, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: on another character the modifier needs a partner
  p1: {play: [Fifth Brother's Lightsaber (on Pawn1)], pool: [Fifth Brother's Lightsaber +2MD, 1R]}
  steps:
    - lacks: [resolve Fifth Brother's Lightsaber +2MD]

- name: an opponent cannot resolve its modifier alone
  p1: {play: [Fifth Brother = character, Fifth Brother's Lightsaber (on Fifth Brother)], pool: [Fifth Brother's Lightsaber +2MD]}
  p2: {hand: ["Seize = event cost 0; play: resolve one of opponent.pool"]}
  turn: p2
  steps:
    - p2: play Seize
  expect: {p1: {pool: 1}, next: p1}

- name: used as a modifier it still deals its one damage
  p1: {play: [It = 07015 (on Pawn1)], pool: [2MD, It +2MD]}
  steps:
    - p1: [resolve 2MD, pick It +2MD, pick Pawn2, "yes", pick Pawn2]
  expect: {Pawn2: damage 5}

- name: it goes in a weapon's place
  source: its erratum
  turn: p2
  p1: {play: [A = character, Ammo Belt (on A), Gun = upgrade weapon (on A)]}
  p2: {hand: ["Jam = event cost 0; play: discard upgrades weapon"]}
  steps:
    - p2: play Jam
    - p1: yes
  expect:
    Gun: on A
    Ammo Belt: in discard

- name: it does not cover equipment or another character's weapon
  turn: p2
  p1: {play: [A = character, B = character, Ammo Belt (on A), Kit = upgrade equipment (on A), Gun = upgrade weapon (on B)]}
  p2: {hand: ["Jam = event cost 0; play: discard upgrades weapon + upgrades equipment"]}
  steps:
    - p2: play Jam
  expect:
    Ammo Belt: on A
    p1: {discard: [Kit, Gun]}

- name: replacing a weapon is no card effect
  source: its erratum
  p1: {play: [A = character, Ammo Belt (on A), Gun = upgrade weapon cost 2 (on A)], hand: [Axe = upgrade cost 2]}
  steps:
    - p1: play Axe
  expect:
    Gun: in discard
    Ammo Belt: on A
    next: p2

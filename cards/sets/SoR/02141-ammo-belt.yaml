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

- name: it saves only one of two weapons discarded together
  turn: p2
  p1: {play: [A = character, G = upgrade weapon (on A), H = upgrade weapon (on A), Belt = 02141 (on A)]}
  p2: {hand: ["Zap = event cost 0; play: discard upgrades weapon"]}
  steps:
    - p2: play Zap
    - p1: "yes"
  expect: {Belt: in discard, p1: {discard: 2}}

- name: a grenade's own special is no card effect
  source: the clarifications of Maul and Resilient
  p1: {play: [A = character, G = 01067 (on A), Belt = 02141 (on A)], pool: [G Sp], resources: 3}
  steps:
    - p1: resolve G Sp
  expect: {G: in discard, Belt: on A, next: p2}

- name: a defeat by an event discards the weapon by the rules
  turn: p2
  p1: {play: [A = red character, B = character, G = upgrade weapon (on A), Belt = 02141 (on A)]}
  p2: {hand: ["Zap = event cost 0; play: defeat characters red"]}
  steps:
    - p2: play Zap
  expect: {G: in discard, Belt: in discard, next: p1}

- name: of two belts only one is spent
  turn: p2
  p1: {play: [A = character, G = upgrade weapon (on A), P = 02141 (on A), Q = 02141 (on A)]}
  p2: {hand: ["Zap = event cost 0; play: discard upgrades weapon"]}
  steps:
    - p2: play Zap
    - p1: [ability P, "yes"]
  expect: {G: on A, P: in discard, Q: on A, next: p1}

- name: it saves a weapon that is discarded with it
  p1: {play: [A = 01021, G = 01063 (on A), Belt = 02141 (on A)], hand: [It = 01093]}
  steps:
    - p1: [play It, pick G, pick Belt, "yes"]
  expect: {G: on A}

- name: and does so whichever comes first
  p1: {play: [A = 01021, Belt = 02141 (on A), G = 01063 (on A)], hand: [It = 01093]}
  steps:
    - p1: [play It, pick Belt, pick G, "yes"]
  expect: {G: on A}

- name: it saves a weapon that an opponent has discarded with it
  turn: p2
  p1: {play: [A = 01021, G = 01063 (on A), Belt = 02141 (on A), K = 01061 (on A)]}
  p2: {play: [B = 01028], hand: [It = 03120], resources: 9}
  steps:
    - p2: [play It, done]
    - p1: [pick K, "yes"]
  expect: {G: on A}

- name: that too whichever comes first
  turn: p2
  p1: {play: [A = 01021, Belt = 02141 (on A), G = 01063 (on A), K = 01061 (on A)]}
  p2: {play: [B = 01028], hand: [It = 03120], resources: 9}
  steps:
    - p2: [play It, done]
    - p1: [pick K, "yes"]
  expect: {G: on A}

- name: an upgrade moves within its own team, whatever its restriction
  source: its clarification
  p1: {battlefield: Cargo Hold, play: [P = character, Pin = upgrade (on P)]}
  p2: {play: [A = blue character, B = red character, C = red character, "Robe = upgrade; only blue (on A)"]}
  steps:
    - p1: [claim, ability Cargo Hold]
    - offers: [pick B, pick C]
    - p1: pick B
  expect:
    Robe: on B

- name: a fourth upgrade forces a discard
  source: its clarification
  p1: {battlefield: Cargo Hold, play: [A = character, B = character, Gun = upgrade (on A), Hat = upgrade (on B), Pin = upgrade (on B), Map = upgrade (on B)]}
  steps:
    - p1: [claim, ability Cargo Hold, pick Gun, pick Hat]
  expect:
    Gun: on B
    Hat: in discard

- name: a rifle that may only be moved to a support is not taken from it
  p1: {play: [A = character, T = 15022, Gun = 23114 (on T)], battlefield: It = 02152}
  steps:
    - p1: [claim, ability It]
  expect: {Gun: on T}

- name: a weapon can leave the Twi'lek fighter
  p1: {play: [A = character, T = 22078, Gun = 23114 (on T)], battlefield: It = 02152}
  steps:
    - p1: [claim, ability It]
  expect: {Gun: on A}

- name: Cargo Hold does not take an upgrade from a creature support
  p1: {play: [A = character, Pet = support creature, It = 25037 (on Pet)], battlefield: "02152"}
  steps:
    - p1: [claim, ability Cargo Hold]
  expect: {It: on Pet, next: p2}

- name: an opponent's upgrade stays exhausted, and its die leaves the pool
  source: Rules Reference, part 8, Move
  p1: {play: [A = character, Hat = upgrade (on A)], battlefield: It = 02152}
  p2: {play: [B = character, C = character, Gun = upgrade die 1RD 2RD 1F 1Sh 1R - (exhausted on B)], pool: [Gun 2RD]}
  steps:
    - p1: [claim, ability It]
  expect: {Gun: exhausted on C, Hat: on A, p2: {pool: []}}

- name: a weapon mod that Magna-Glove put on a character can go to the Twi'lek fighter
  p1: {play: [A = character, Glove = 12145 (on A), T = 22078], pool: [Glove Sp1], resources: 3, battlefield: It = 02152}
  p2: {play: [B = character, Ship = support vehicle, Gun = 08133 (on Ship)]}
  steps:
    - p1: resolve Glove Sp1
    - expect: {Gun: on A}
    - p2: pass
    - p1: [claim, ability It]
  expect: {Gun: on T}

- name: a blue ability can go to Vergence whatever its restriction
  p1: {play: [A = character, V = 23090, Art = blue upgrade ability; only jedi (on A)], battlefield: It = 02152}
  steps:
    - p1: [claim, ability It]
  expect: {Art: on V}

- name: a weapon mod can leave the Twi'lek fighter, but not a vehicle
  p1: {play: [A = character, T = 22078, Ship = support vehicle, Gun = 08133 (on T), Fixed = 08133 (on Ship)], battlefield: It = 02152}
  steps:
    - p1: [claim, ability It]
  expect: {Gun: on A, Fixed: on Ship}

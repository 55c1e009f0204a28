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

- name: a weapon may be played on it, and rolls with it
  p1: {play: [Twi'lek Resistance Fighter], hand: [Gun = upgrade weapon cost 0 die 1RD 2MD 1F 1Sh 1R -]}
  steps:
    - p1: play Gun
    - offers: [pick Pawn1, pick Twi'lek Resistance Fighter]
    - p1: pick Twi'lek Resistance Fighter
    - p2: activate Pawn2
    - p1: activate Twi'lek Resistance Fighter
  expect: {Gun: on Twi'lek Resistance Fighter, p1: {pool: 2}}

- name: no other upgrade may
  p1: {play: [Twi'lek Resistance Fighter], hand: [Kit = upgrade equipment cost 0]}
  steps:
    - p1: play Kit
  expect: {Kit: on Pawn1}

- name: it holds one
  p1: {play: [Twi'lek Resistance Fighter, Old = upgrade weapon cost 0 (on Twi'lek Resistance Fighter)], hand: [Gun = upgrade weapon cost 0], replaced: true}
  steps:
    - p1: [play Gun, pick Twi'lek Resistance Fighter]
    - offers: [pick Old, pick Gun]
    - p1: pick Old
  expect: {Gun: on Twi'lek Resistance Fighter, Old: in discard}

- name: a weapon redeploys to it
  p1: {play: [Twi'lek Resistance Fighter, A = character (damage 9), B = character, Gun = upgrade weapon; Redeploy (on A)]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: yes
    - offers: [pick B, pick Twi'lek Resistance Fighter]
    - p1: pick Twi'lek Resistance Fighter
  expect: {Gun: on Twi'lek Resistance Fighter}

- name: a weapon moves to it
  p1: {battlefield: Cargo Hold, play: [Twi'lek Resistance Fighter, Gun = upgrade weapon (on Pawn1), Kit = upgrade (on Pawn1)]}
  steps:
    - p1: [claim, ability Cargo Hold]
  expect: {Gun: on Twi'lek Resistance Fighter}

- name: a weapon moves from it
  p1: {battlefield: Cargo Hold, play: [Twi'lek Resistance Fighter, Gun = upgrade weapon (on Twi'lek Resistance Fighter)]}
  steps:
    - p1: [claim, ability Cargo Hold]
  expect: {Gun: on Pawn1}

- name: an opponent cannot move a weapon to it
  p1: {battlefield: Cargo Hold}
  p2: {play: [Twi'lek Resistance Fighter, A = character, B = character, Gun = upgrade weapon (on A)]}
  steps:
    - p1: [claim, ability Cargo Hold]
  expect: {Gun: on B}

- name: it passes for a yellow character when a weapon asks for one
  p1: {play: [Twi'lek Resistance Fighter], hand: [Gun = upgrade weapon cost 0; only yellow]}
  steps:
    - p1: play Gun
  expect: {Gun: on Twi'lek Resistance Fighter}

- name: a weapon for unique characters cannot be played on it
  p1: {play: [A = character, It = 22078], hand: ["W = upgrade weapon cost 0; only unique"]}
  steps:
    - lacks: [play W]

- name: a teammate cannot play a weapon on it
  alliances: true
  p1: {hand: [Gun = upgrade weapon cost 0]}
  p2: {play: [It = 22078]}
  p3: {}
  p4: {}
  steps:
    - p1: play Gun
    - offers: [pick Pawn1, pick Pawn2]

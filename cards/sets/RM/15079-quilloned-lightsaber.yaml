- name: played on a hero it heals
  p1: {play: [A = hero character (damage 2)], hand: [Saber = 15079], resources: 3}
  steps:
    - p1: play Saber
  expect: {A: damage 1, Pawn2: damage 0}

- name: redeployed to a villain it deals one
  p1: {pool: [1RD]}
  p2: {play: [A = character (damage 9), B = villain character (damage 1), Saber = 15079 (on A)]}
  steps:
    - p1: [resolve 1RD, pick A]
    - p2: "yes"
  expect: {Saber: on B, B: damage 1, Pawn1: damage 1}

- name: on a neutral character it does nothing
  p1: {play: [Ace = character (damage 1), Pal = hero character (damage 1)], hand: [Quilloned Lightsaber], resources: 3}
  steps:
    - p1: [play Quilloned Lightsaber, pick Ace]
  expect: {Ace: damage 1, Pal: damage 1, Pawn2: damage 0}

- name: moved by an effect to a hero it heals the new host
  p1: {play: [Ace = hero character (damage 1), Pal = hero character (damage 1), Quilloned Lightsaber (on Ace)], hand: ["Trick = event cost 0; play: attach you.upgrades to one of you.characters"]}
  steps:
    - p1: play Trick
  expect: {Ace: damage 1, Pal: damage 0}

- name: discarded at once by the upgrade limit, it is on no character
  p1: {play: [A = villain character, 3x U = upgrade (on A)], hand: [It = 15079], resources: 3, replaced: true}
  steps:
    - p1: [play It, pick It]
  expect: {It: in discard, Pawn2: damage 0}

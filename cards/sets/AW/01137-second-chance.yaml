- name: needs a yellow host
  p1: {play: [Ace = yellow character, Pal = yellow character, Red = red character], hand: [Second Chance], resources: 3}
  steps:
    - p1: play Second Chance
    - offers: [pick Ace, pick Pal]

- name: excess damage is ignored before the healing
  source: Card clarifications, Second Chance
  p1: {pool: [4RD]}
  p2: {play: [Foe = yellow character (damage 9), Second Chance (on Foe), Gun = upgrade cost 1 (on Foe)]}
  steps:
    - p1: [resolve 4RD, pick Foe]
  expect:
    Foe: damage 5 not defeated
    Second Chance: in discard
    Gun: on Foe

- name: of two copies only one is spent
  source: Card clarifications, Second Chance
  p1: {pool: [4RD]}
  p2: {play: [Foe = yellow character (damage 9), A = Second Chance (on Foe), B = Second Chance (on Foe)]}
  steps:
    - p1: [resolve 4RD, pick Foe]
    - p2: ability A
  expect:
    Foe: damage 5
    A: in discard
    B: on Foe

- name: a host that cannot be healed has no health left, and is defeated after all
  source: part 6, Defeated characters
  p1: {play: [Hunter = character, Relentless = 08049], pool: [4RD]}
  p2: {play: [Foe = yellow character (damage 9), Pal = character, Second Chance (on Foe)]}
  steps:
    - p1: [resolve 4RD, pick Foe]
  expect:
    Foe: defeated
    Second Chance: in discard

- name: it also saves an undamaged host from an effect
  p1: {play: [Ace = yellow character, Second Chance (on Ace)], hand: ["Doom = event; play: defeat you.characters"]}
  steps:
    - p1: play Doom
  expect:
    Ace: not defeated
    Second Chance: in discard

- name: it saves its host from a blast that fells the rest of the team
  p1: {play: [It = 02026], pool: [It Sp]}
  p2: {play: [A = yellow character (damage 9), B = character (damage 9), Second Chance (on A)]}
  steps:
    - p1: resolve It Sp
  expect: {A: damage 5, B: defeated, Second Chance: in discard, next: p2}

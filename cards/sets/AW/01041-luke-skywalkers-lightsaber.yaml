- name: only a blue character can take it
  p1: {play: [A = blue character, B = red character, C = blue character], hand: [Luke Skywalker's Lightsaber], resources: 3}
  steps:
    - p1: play Luke Skywalker's Lightsaber
    - offers: [pick A, pick C]

- name: it cannot be played without a blue character of your own
  p1: {hand: [Luke Skywalker's Lightsaber], resources: 3}
  p2: {play: [Foe = blue character]}
  steps:
    - lacks: [play Luke Skywalker's Lightsaber]

- name: the special can shield anyone
  p1: {play: [Hero = character, Luke Skywalker's Lightsaber (on Hero)], pool: [Luke Skywalker's Lightsaber Sp]}
  steps:
    - p1: [resolve Luke Skywalker's Lightsaber Sp, option 1]
    - offers: [pick Hero, pick Pawn2]
    - p1: pick Hero
  expect:
    Hero: shields 2
    Pawn2: damage 0

- name: or strike past shields
  p1: {play: [Hero = character, Luke Skywalker's Lightsaber (on Hero)], pool: [Luke Skywalker's Lightsaber Sp]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [resolve Luke Skywalker's Lightsaber Sp, option 2, pick Foe]
  expect:
    Foe: damage 2, shields 1
    Hero: shields 0

- name: armour cannot block the special
  p1: {play: [A = blue character, It = 01041 (on A)], pool: [It Sp]}
  p2: {play: [B = character, Armor Plating (on B)]}
  steps:
    - p1: [resolve It Sp, option 2, pick B]
    - p2: [yes, number 2]
  expect: {B: damage 2, Armor Plating: on B}

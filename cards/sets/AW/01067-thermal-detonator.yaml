- name: any character can take it while you spot a yellow one
  p1: {play: [A = yellow character, B = red character], hand: [Thermal Detonator], resources: 3}
  steps:
    - p1: play Thermal Detonator
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    Thermal Detonator: on B

- name: an opponent's yellow character does not let you play it
  p1: {hand: [Thermal Detonator], resources: 3}
  p2: {play: [Foe = yellow character]}
  steps:
    - lacks: [play Thermal Detonator]

- name: the special hits the whole opposing team and uses the card up
  p1: {play: [Hero = character, Thermal Detonator (on Hero)], pool: [Thermal Detonator Sp]}
  p2: {play: [A = character, B = character (shields 1)]}
  steps:
    - p1: resolve Thermal Detonator Sp
  expect:
    A: damage 3
    B: damage 2, shields 0
    Hero: damage 0
    Thermal Detonator: in discard
    p1: {pool: []}

- name: it hits one opponent only, and is discarded by its die rather than by a card effect
  source: Card clarifications, Maul
  p1: {play: [A = yellow character, It = 01067 (on A), Ammo Belt (on A)], pool: [It Sp]}
  p2: {play: [B = character]}
  p3: {play: [C = character]}
  steps:
    - p1: [resolve It Sp, pick p3]
  expect: {B: damage 0, C: damage 3, It: in discard, Ammo Belt: on A, p1: {pool: []}}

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

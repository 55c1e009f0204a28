- name: he takes restricted blue upgrades, and nobody else does
  p1: {play: [Obi-Wan Kenobi, Monk = blue character, Rex = red character], hand: ["Saber = blue upgrade cost 0; only blue", "Rifle = red upgrade cost 0; only blue"]}
  steps:
    - p1: play Rifle
    - expect: {Rifle: on Monk}
    - p2: pass
    - p1: play Saber
    - offers: [pick Obi-Wan Kenobi, pick Monk]

- name: an ally does not share the privilege
  alliances: true
  p1: {play: [Obi-Wan Kenobi]}
  p2: {play: [Rex = red character], hand: ["Saber = blue upgrade cost 0; only blue"]}
  p3: {}
  p4: {}
  turn: p2
  steps:
    - lacks: [play Saber]

- name: he detects two cards, and an event among them pays
  p1: {play: [Obi-Wan Kenobi]}
  p2: {hand: [A = event, B = upgrade, C = event]}
  luck: [A, B]
  steps:
    - p1: [activate Obi-Wan Kenobi, ability Obi-Wan Kenobi Detect]
  expect: {A: detected, B: detected, C: not detected, p1: {resources: 1}}

- name: no detected opposing event, no resource
  p1: {play: [Obi-Wan Kenobi], hand: [Mine = event (detected)]}
  p2: {hand: [A = support, B = upgrade, C = event]}
  luck: [A, B]
  steps:
    - p1: [activate Obi-Wan Kenobi, ability Obi-Wan Kenobi Detect]
  expect: {p1: {resources: 0}}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, E = event (detected)], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 15066]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, p2: {resources: 0}, next: p2}

- name: an event detected earlier pays too, and two events pay only once
  p1: {play: [Obi-Wan Kenobi]}
  p2: {hand: [A = event (detected), B = event (detected)]}
  steps:
    - p1: [activate Obi-Wan Kenobi, ability Obi-Wan Kenobi]
  expect: {p1: {resources: 1}, next: p2}

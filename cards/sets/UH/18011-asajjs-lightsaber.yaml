- name: on a blue character a resource adds a second die
  p1: {play: [Monk = blue character], hand: [Saber = 18011], resources: 3}
  steps:
    - p1: [play Saber, "yes"]
    - p2: pass
    - p1: activate Monk
  expect: {Saber: elite dice 2, p1: {resources: 0, pool: 2}}

- name: the resource can be kept
  p1: {play: [Monk = blue character], hand: [Saber = 18011], resources: 3}
  steps:
    - p1: [play Saber, "no"]
  expect: {Saber: not elite dice 1, p1: {resources: 1}}

- name: on another colour there is no offer
  p1: {play: [Rex = red character], hand: [Saber = 18011], resources: 3}
  steps:
    - p1: play Saber
  expect: {Saber: not elite, next: p2}

- name: others take indirect damage to use it
  p1: {play: [Monk = blue character, Saber = 18011 (on Monk)], pool: [Saber 2MDi1]}
  steps:
    - p1: [resolve Saber 2MDi1, pick Pawn2]
  expect: {Monk: damage 1, Pawn2: damage 2}

- name: its mistress does not
  p1: {play: [Asajj Ventress = blue character, Saber = 18011 (on Asajj Ventress)], pool: [Saber 2MDi1]}
  steps:
    - p1: [resolve Saber 2MDi1, pick Pawn2]
  expect: {Asajj Ventress: damage 0, Pawn2: damage 2}

- name: played a second time it starts with one die
  p1: {play: [Monk = blue character], hand: [Saber = 18011], resources: 5}
  p2: {hand: ["Shove = event cost 0; play: return upgrades to hand"]}
  steps:
    - p1: [play Saber, "yes"]
    - p2: play Shove
    - p1: play Saber
  expect: {Saber: not elite dice 1, next: p2}

- name: an opposing Asajj gives no discount
  p1: {play: [A = blue character, "18011 (on A)"], pool: [Asajj's Lightsaber 2MDi1]}
  p2: {play: ["02009"]}
  steps:
    - p1: [resolve Asajj's Lightsaber 2MDi1, pick Asajj Ventress]
  expect: {A: damage 1, Asajj Ventress: damage 2}

- name: Qui-Gon regains a shield and draws
  p1: {play: [Qui-Gon Jinn = character (shields 2), Qui-Gon Jinn's Lightsaber (on Qui-Gon Jinn)]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick Qui-Gon Jinn]
    - p1: [yes, yes]
  expect: {Qui-Gon Jinn: shields 1, Qui-Gon Jinn's Lightsaber: exhausted, p1: {hand: 1}}

- name: another only regains the shield
  p1: {play: [A = character (shields 1), Qui-Gon Jinn's Lightsaber (on A)]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: yes
  expect: {A: shields 1 damage 1, p1: {hand: 0}, next: p1}

- name: no shield given means no draw
  source: Rules Reference, clarification of Qui-Gon Jinn's Lightsaber
  p1: {play: [Qui-Gon Jinn = character (shields 2), Qui-Gon Jinn's Lightsaber (on Qui-Gon Jinn)]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick Qui-Gon Jinn]
    - p1: no
  expect: {p1: {hand: 0}, next: p1}

- name: the shield is for the character who lost one, not for a later bearer
  p1: {play: [A = character (damage 9 shields 1), B = character, It = 08071 (on A), Immutability]}
  p2: {pool: [2RD]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: [yes, yes]
  expect: {A: defeated, It: on B, B: shields 0}

- name: a shield that is moved away counts as removed
  p1: {play: [A = character (shields 1), B = character, Saber = 08071 (on A)], hand: ["Shift = event cost 0; play: move 1 shields from one of characters where it.shields to one of characters where not it.shields"]}
  steps:
    - p1: [play Shift, pick B, "yes"]
  expect: {A: shields 1, B: shields 1, Saber: exhausted}

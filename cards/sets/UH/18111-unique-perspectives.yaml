- name: a subtype across colours deals damage
  p1: {play: [Major = red character leader, Monk = blue character leader], hand: [Unique Perspectives], resources: 1}
  steps:
    - p1: [play Unique Perspectives, pick Pawn2]
  expect: {Pawn2: damage 2, next: p2}

- name: a colour across subtypes heals
  p1: {play: [Major = red character leader (damage 3), Cadet = red character trooper], hand: [Unique Perspectives], resources: 1}
  steps:
    - p1: [play Unique Perspectives, pick Major]
  expect: {Major: damage 1, next: p2}

- name: sharing both or neither does nothing
  p1: {play: [Major = red character leader (damage 3), Cadet = red character leader trooper, Monk = blue character jedi], hand: [Unique Perspectives], resources: 1}
  steps:
    - p1: play Unique Perspectives
  expect: {Major: damage 3, next: p2}

- name: a character defeated by the damage is not there to spot for the healing
  p1: {play: [Major = red character leader (damage 3), Cadet = red character trooper (damage 8), Monk = blue character leader], hand: [Unique Perspectives], resources: 1}
  steps:
    - p1: [play Unique Perspectives, pick Cadet]
  expect: {Cadet: defeated, Major: damage 3, next: p2}

- name: a lone character is not a pair
  p1: {play: [Major = red character (damage 3)], hand: [Unique Perspectives], resources: 1}
  steps:
    - p1: play Unique Perspectives
  expect: {Major: damage 3, next: p2}

- name: in the FFG editions a failed spot spoils the whole card
  rules: ffg-revised
  p1: {play: [A = red character (damage 2), B = red character], hand: [Event = 18111], resources: 3}
  steps:
    - p1: play Event
  expect: {A: damage 2, next: p2}

- name: Grogu is spotted as blue, so a blue apprentice shares both with him
  p1: {play: [Child = 24077, Pupil = blue character apprentice], hand: [Unique Perspectives], resources: 1}
  steps:
    - p1: play Unique Perspectives
  expect: {Pawn2: damage 0, next: p2}

- name: nor does Grogu share a colour with a yellow character
  p1: {play: [Child = 24077, Crook = yellow character scoundrel (damage 3)], hand: [Unique Perspectives], resources: 1}
  steps:
    - p1: play Unique Perspectives
  expect: {Crook: damage 3, next: p2}

- name: three characters make both pairs, and two without subtypes share none
  p1: {play: [A = red character leader (damage 3), B = blue character leader, C = red character], hand: [Unique Perspectives], resources: 1}
  steps:
    - p1: [play Unique Perspectives, pick Pawn2, pick A]
  expect: {Pawn2: damage 2, A: damage 1}

- name: two gray characters share a colour
  p1: {play: [A = gray character leader (damage 3), B = gray character droid], hand: [Unique Perspectives], resources: 1}
  steps:
    - p1: [play Unique Perspectives, pick A]
  expect: {A: damage 1, next: p2}

- name: it goes on blue, displaces a form and shields
  p1: {play: [Major = red character, Monk = blue character, Old = upgrade form (on Monk)], hand: [Ataru Mastery], resources: 3, replaced: true}
  steps:
    - p1: [play Ataru Mastery, pick Old, pick Major]
  expect: {Ataru Mastery: on Monk, Old: in discard, Major: shields 2}

- name: the special hits for the shields held
  p1: {play: [Monk = blue character (shields 2), Ataru Mastery (on Monk)], pool: [Ataru Mastery Sp]}
  steps:
    - p1: [resolve Ataru Mastery Sp, pick Monk, pick Pawn2]
  expect: {Monk: shields 3, Pawn2: damage 3}

- name: Vergence holds it like a blue character
  p1: {play: [Major = red character, Well = 23090], hand: [Ataru Mastery], resources: 3}
  steps:
    - has: [play Ataru Mastery]

- name: shields stop at three, and may go to an opponent's character
  p1: {play: [Form = 18093 (on Pawn1)], pool: [Form Sp]}
  p2: {play: [A = character (shields 2), B = character]}
  steps:
    - p1: [resolve Form Sp, pick A, pick B]
  expect: {A: shields 3, B: damage 3}

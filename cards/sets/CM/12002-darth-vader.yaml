- name: a defeated pilot's vehicle goes too
  p1: {play: [It = 12002], pool: [It Sp]}
  p2: {play: [Ship = support vehicle, Ace = character health 2 (piloting Ship), B = character]}
  steps:
    - p1: [resolve It Sp, pick Ace]
  expect: {Ship: in discard, It: Piloting}

- name: a survivor keeps it
  p1: {play: [It = 12002], pool: [It Sp]}
  p2: {play: [Ship = support vehicle, Ace = character (piloting Ship)]}
  steps:
    - p1: [resolve It Sp, pick Ace]
  expect: {Ship: in play, Ace: damage 2}

- name: a defeated character who pilots nothing costs no vehicle
  p1: {play: [It = 12002], pool: [It Sp]}
  p2: {play: [A = character (damage 8), Bus = support vehicle, B = character (piloting Bus)]}
  steps:
    - p1: [resolve It Sp, pick A]
  expect: {A: defeated, Bus: piloted}

- name: a pilot's vehicle goes though he returns to play
  p1: {play: [It = 12002], pool: [It Sp]}
  p2: {play: [A = character, Bus = support vehicle, M = 16002A (damage 9 piloting Bus)]}
  steps:
    - p1: [resolve It Sp, pick M]
  expect: {Bus: in discard, M: on A}

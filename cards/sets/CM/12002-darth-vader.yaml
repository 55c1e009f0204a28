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

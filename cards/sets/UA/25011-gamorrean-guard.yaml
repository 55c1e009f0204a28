- name: it guards like a character
  p1: {play: [Boss = yellow character, Guard = 25011]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Guard, pick 2RD]
  expect: {Guard: in play damage 2, p2: {pool: []}}

- name: a die that finishes it is still removed, and its own die goes with it
  p1: {play: [Boss = yellow character, Guard = 25011]}
  p2: {pool: [5RD]}
  steps:
    - p1: [activate Guard, pick 5RD]
  expect: {Guard: in discard not defeated, Boss: damage 0, p1: {pool: []}, p2: {pool: []}}

- name: dice can hit it, and the third damage discards it
  p1: {pool: [2RD, 1RD]}
  p2: {play: [Boss = yellow character, Guard = 25011]}
  steps:
    - p1: [resolve 2RD, pick Guard, resolve 1RD, pick Guard]
  expect: {p2: {discard: [Guard]}}

- name: it soaks up indirect damage as far as its health
  p1: {pool: [5ID]}
  p2: {play: [Boss = yellow character, Guard = 25011 (damage 1)]}
  steps:
    - p1: resolve 5ID
    - offers: [3 to Boss, 4 to Boss, 5 to Boss]
    - p2: 3 to Boss
  expect: {Boss: damage 3, Guard: in discard}

- name: it takes no shields and keeps nobody in the game
  p1: {play: [Boss = yellow character (damage 9), Guard = 25011], pool: [1Sh]}
  p2: {pool: [2RD]}
  steps:
    - p1: resolve 1Sh
    - lacks: [pick Guard]
    - p1: pick Boss
    - p2: [resolve 2RD, pick Boss]
  expect: {winner: p2}

- name: an event's damage to a character can be dealt to it
  turn: p2
  p1: {play: [Boss = yellow character, Guard = 25011], pool: [4RD]}
  p2: {play: [Monk = blue character], hand: [Deflect], resources: 1}
  steps:
    - p2: [play Deflect, pick Guard]
  expect:
    Guard: damage 2

- name: a special that deals damage to a character can choose it
  turn: p2
  p1: {play: [Boss = yellow character, Guard = 25011]}
  p2: {play: [Foe = character, Weapon = 05071 (on Foe)], pool: [Weapon Sp]}
  steps:
    - p2: resolve Weapon Sp
    - has: [pick Guard]

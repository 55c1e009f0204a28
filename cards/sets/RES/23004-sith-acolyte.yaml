- name: he inherits a Blue ability
  p1: {play: [Acolyte = 23004, A = blue character (damage 9), Push = blue upgrade ability (on A), Aim = red upgrade ability (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Push: on Acolyte, Aim: in discard}

- name: he inherits nothing from a Red character
  p1: {play: [Acolyte = 23004, A = red character (damage 9), Push = blue upgrade ability (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
  expect: {Push: in discard}

- name: he leaves one to another Blue character
  p1: {play: [Acolyte = 23004 (damage 5), A = blue character, B = red character, Push = blue upgrade ability (on Acolyte)]}
  p2: {pool: [6RD]}
  turn: p2
  steps:
    - p2: [resolve 6RD, pick Acolyte]
    - p1: "yes"
  expect: {Push: on A}

- name: he can leave an ability to an opponent's Blue character
  p1: {play: [It = 23004 (damage 8), A = blue character, Push = blue upgrade ability (on It)]}
  p2: {play: [B = blue character], pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick It]
    - p1: "yes"
    - offers: [pick A, pick B]
